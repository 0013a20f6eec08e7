package cmd

import (
	"net"
	"testing"
)

func TestTheAddressesForTheBoard(t *testing.T) {
	const running = net.FlagUp | net.FlagRunning
	var adapters []adapter
	for _, c := range []struct {
		name  string
		flags net.Flags
		added string
		want  string // the first
	}{
		{"lo", running, "127.0.0.1/8", "127.0.0.1"},
		{"eth1", running, "169.254.7.7/16", "127.0.0.1"},
		{"Ethernet", net.FlagUp, "192.0.2.1/24", "192.0.2.1"},
		{"work", running | net.FlagPointToPoint, "10.8.0.3/8", "10.8.0.3"},
		{"vEthernet (WSL)", running, "172.20.0.1/20", "10.8.0.3"},
		{"Wi-Fi", running, "2001:db8::1/64", "10.8.0.3"},
		{"Wi-Fi", running, "192.168.1.20/24", "192.168.1.20"},
	} {
		ip, network, _ := net.ParseCIDR(c.added)
		device := net.Interface{Name: c.name, Flags: c.flags, HardwareAddr: net.HardwareAddr{1}}
		adapters = append(adapters, adapter{device, []net.Addr{&net.IPNet{IP: ip, Mask: network.Mask}}})
		if got := networkAddresses(adapters, 8080); got[0].String() != c.want+":8080" {
			t.Errorf("with %s: got %s, want %s first", c.added, got, c.want)
		}
	}
}

func TestAClassIsServedOnIPv4Only(t *testing.T) {
	if listener, _, err := listenForClass("[::1]:0"); err == nil {
		t.Errorf("it listens on %v", listener.Addr())
		_ = listener.Close()
	}
}

func TestAClassGetsTheNextFreePort(t *testing.T) {
	taken, address, err := listen("tcp4", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer taken.Close()
	port := int(address.Port())
	next, other, err := listenOnFreePort("127.0.0.1", port, port+50)
	if err != nil || other.Port() <= address.Port() {
		t.Fatalf("after %v comes %v: %v", address, other, err)
	}
	defer next.Close()
}
