package cmd

import (
	"net"
	"net/netip"
	"slices"
	"strings"
)

// reachableAt returns the addresses that people can type: for a server on every
// adapter, their IPv4 ones, or else the loopback's.
func reachableAt(address netip.AddrPort) []netip.AddrPort {
	if !address.Addr().IsUnspecified() {
		return []netip.AddrPort{address}
	}
	var adapters []adapter
	interfaces, _ := net.Interfaces() // without them, the loopback's is all that is known
	for _, each := range interfaces {
		addresses, _ := each.Addrs()
		adapters = append(adapters, adapter{each, addresses})
	}
	return networkAddresses(adapters, address.Port())
}

// An adapter is one of the computer's ways onto a network.
type adapter struct {
	net.Interface
	addresses []net.Addr
}

// virtualNames start the names that VPNs, containers and virtual machines give their adapters.
const virtualNames = `br- bridge docker lxc lxd ppp tailscale tap tun utun
	vbox veth virbr virtualbox vmnet vmware wg zt`

// rank is lowest for an adapter that pupils are likeliest to reach: Wi-Fi or a cable that is in use.
func (a adapter) rank() int {
	name := strings.ToLower(a.Name)
	startsName := func(prefix string) bool { return strings.HasPrefix(name, prefix) }
	isTunnel := a.Flags&net.FlagPointToPoint != 0 || len(a.HardwareAddr) == 0 || strings.Contains(name, "vpn")
	switch {
	case a.Flags&net.FlagRunning == 0:
		return 2
	case isTunnel || slices.ContainsFunc(strings.Fields(virtualNames), startsName):
		return 1
	}
	return 0
}

func networkAddresses(adapters []adapter, port uint16) (found []netip.AddrPort) {
	slices.SortStableFunc(adapters, func(a, b adapter) int { return a.rank() - b.rank() })
	for _, a := range adapters {
		for _, address := range a.addresses {
			prefix, err := netip.ParsePrefix(address.String())
			if err == nil && prefix.Addr().Is4() && prefix.Addr().IsGlobalUnicast() {
				found = append(found, netip.AddrPortFrom(prefix.Addr(), port))
			}
		}
	}
	if len(found) == 0 {
		return []netip.AddrPort{netip.AddrPortFrom(netip.AddrFrom4([4]byte{127, 0, 0, 1}), port)}
	}
	return found
}
