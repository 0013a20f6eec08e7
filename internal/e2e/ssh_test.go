//go:build linux && slow

package e2e

import (
	"crypto/ed25519"
	"encoding/pem"
	"errors"
	"fmt"
	"net"
	"os"
	osuser "os/user"
	"path/filepath"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"
)

const sshd = "/usr/sbin/sshd"

// A host is a private OpenSSH server on loopback, set up as docs/hosting.md says.
type host struct {
	t       testing.TB
	address string
	client  *ssh.ClientConfig
	program string // a name for the binary that only this server's sessions have
}

func newHost(u *user) *host {
	t := u.t
	_, err := os.Stat(sshd)
	if err == nil && os.Geteuid() == 0 {
		_, err = os.Stat("/run/sshd") // root's sshd will not start without it
	}
	if err != nil && os.Getenv("CI") == "" {
		t.Skipf("skipping the SSH test, which needs openssh-server: %v", err)
	}
	check(t, err)

	_, private, err := ed25519.GenerateKey(nil)
	check(t, err)
	key, err := ssh.NewSignerFromKey(private)
	check(t, err)
	keyFile, err := ssh.MarshalPrivateKey(private, "")
	check(t, err)
	me, err := osuser.Current()
	check(t, err)
	free, err := net.Listen("tcp", "127.0.0.1:0")
	check(t, err)
	check(t, free.Close())
	program := filepath.Join(u.home, "hosted-breaker")
	h := &host{t: t, address: free.Addr().String(), program: program, client: &ssh.ClientConfig{
		User: me.Username, Auth: []ssh.AuthMethod{ssh.PublicKeys(key)},
		HostKeyCallback: ssh.FixedHostKey(key.PublicKey()),
	}}
	check(t, os.Symlink(binary, h.program))

	hostKey := u.write("host_key", string(pem.EncodeToMemory(keyFile)))
	authorized := u.write("authorized_keys", string(ssh.MarshalAuthorizedKey(key.PublicKey())))
	// The lax AcceptEnv stands for a host's own settings, which the manual's must overrule.
	settings := fmt.Sprintf(`ListenAddress %s
HostKey %s
AuthorizedKeysFile %s
PidFile none
StrictModes no
PasswordAuthentication no
AcceptEnv *
SetEnv XDG_CONFIG_HOME=%[4]s/.config XDG_DATA_HOME=%[4]s/.local/share
`, h.address, hostKey, authorized, u.home)
	settings += strings.NewReplacer("Match User class", "Match User "+me.Username, "/usr/bin/breaker", h.program).
		Replace(codeBlocks(t, "docs/hosting.md", "sshconfig")[0])

	server := &conversation{t: t, command: u.command(sshd, "-D", "-e", "-f", u.write("sshd_config", settings))}
	server.command.Stderr, server.command.WaitDelay = server, time.Second // its children hold the pipe
	check(t, server.command.Start())
	t.Cleanup(func() {
		if server.wait(); t.Failed() {
			t.Log(server.text())
		}
	})
	server.await("Server listening")
	return h
}

// connect asks for a shell command and another store, and must get neither.
func (h *host) connect() (*conversation, *ssh.Client) {
	client, err := ssh.Dial("tcp", h.address, h.client)
	check(h.t, err)
	h.t.Cleanup(func() { _ = client.Close() })
	session, err := client.NewSession()
	check(h.t, err)
	if session.Setenv("BREAKER_STORAGE_PATH", filepath.Join(h.t.TempDir(), "other.db")) == nil {
		h.t.Error("the client could set BREAKER_STORAGE_PATH")
	}
	c := &conversation{t: h.t}
	session.Stdout, session.Stderr = c, c
	c.input, err = session.StdinPipe()
	check(h.t, err)
	if os.Geteuid() == 0 { // in a container, no other user's sshd can hand out a terminal
		check(h.t, session.RequestPty("xterm", 24, 80, nil))
	}
	check(h.t, session.Start("echo a shell"))
	c.await("Start menu")
	return c, client
}

func (h *host) running() (n int) {
	processes, err := filepath.Glob("/proc/[0-9]*/cmdline")
	check(h.t, err)
	for _, path := range processes {
		if line, _ := os.ReadFile(path); strings.HasPrefix(string(line), h.program) {
			n++
		}
	}
	return n
}

func TestTwoPlayersOverSSH(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice", "bob")
	h := newHost(u)
	alice, aliceLink := h.connect()
	bob, bobLink := h.connect()
	if forwarded, err := aliceLink.Dial("tcp", h.address); err == nil {
		_ = forwarded.Close()
		t.Error("the client could forward a port")
	}
	for name, player := range map[string]*conversation{"alice": alice, "bob": bob} {
		player.send("sign in\n" + name + "\n" + password + "\n")
		player.await(name + "'s menu")
	}
	alice.send("play\n7\n")
	alice.answer("Score: 100", "show scores\n")
	alice.await("Duration")
	bob.send("show scores\n")
	bob.answer("No scores yet", "password breaker\n")
	bob.answer("Mode:", "easy\nabout\n")
	bob.seeIn(usualWindow, "letters correct")
	lacks(t, alice.text(), "bob")
	lacks(t, bob.text(), "alice")
	lacks(t, bob.text(), "Create account")

	if n := h.running(); n != 2 {
		t.Errorf("%d players are running, want 2", n)
	}
	check(t, aliceLink.Close())
	check(t, bobLink.Close())
	describe := func() string { return "the dropped players' processes to end" }
	eventually(t, func() bool { return h.running() == 0 }, describe)
	want := []savedResult{{"bob", "breaker", "quit", 1}, {"alice", "number", "won", 1}}
	if got := u.results(); !slices.Equal(got, want) {
		t.Errorf("saved %v, want %v", got, want)
	}
}

func TestEveryKeyThatLeavesAGameWorksOverSSH(t *testing.T) {
	t.Parallel()
	if os.Geteuid() != 0 {
		t.Skip("only root's sshd can hand out a terminal in a container")
	}
	h := newHost(newClass(t))
	for _, key := range []string{ctrlC, ctrlD} {
		guest, _ := h.connect()
		guest.send("guest\npassword breaker\nhard\n" + ctrlZ + "about\n") // there is no shell to fall into
		guest.seeIn(usualWindow, "4 attempts remaining", "Guess 2:")
		guest.send(key)
		contains(t, guest.seeIn(usualWindow, `The password was "water"`), "Mode: Hard")
		eventually(t, func() bool { return h.running() == 0 }, guest.text)
	}
}

func TestThirtyPupilsWaitAtThePasswordPromptTogether(t *testing.T) {
	t.Parallel()
	const pupils = 30
	h := newHost(newClass(t))
	var settled, gone sync.WaitGroup
	var prompted atomic.Int64
	settled.Add(pupils)
	for range pupils {
		settle, client := sync.OnceFunc(settled.Done), *h.client
		client.Auth = []ssh.AuthMethod{ssh.PasswordCallback(func() (string, error) {
			prompted.Add(1)
			settle()
			settled.Wait()
			return "", errors.New("no password is ever sent")
		})}
		gone.Go(func() {
			defer settle()
			_, _ = ssh.Dial("tcp", h.address, &client)
		})
	}
	gone.Wait()
	if prompted.Load() != pupils {
		t.Errorf("%d of %d pupils were asked for the password", prompted.Load(), pupils)
	}
}
