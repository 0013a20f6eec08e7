package cmd

import (
	"fmt"
	"net"
	"testing"
)

func TestTheAddressesForTheBoard(t *testing.T) {
	var interfaces []net.Addr
	for _, c := range []struct{ added, want string }{
		{"127.0.0.1/8", "[127.0.0.1:8080]"},
		{"169.254.7.7/16", "[127.0.0.1:8080]"},
		{"192.168.1.20/24", "[192.168.1.20:8080]"},
		{"fe80::1/64", "[192.168.1.20:8080]"},
		{"10.0.0.3/8", "[192.168.1.20:8080 10.0.0.3:8080]"},
	} {
		ip, network, _ := net.ParseCIDR(c.added)
		interfaces = append(interfaces, &net.IPNet{IP: ip, Mask: network.Mask})
		if got := fmt.Sprint(networkAddresses(interfaces, 8080)); got != c.want {
			t.Errorf("with %s: got %s, want %s", c.added, got, c.want)
		}
	}
}

func TestAClassGetsTheNextFreePort(t *testing.T) {
	taken, address, err := listen("127.0.0.1:0")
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
