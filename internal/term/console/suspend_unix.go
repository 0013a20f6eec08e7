//go:build unix

package console

import (
	"os"
	"os/signal"
	"syscall"
	"time"
)

// suspend stops the program's job until the shell continues it. Where no shell could, as
// under an SSH server, the system ignores the signal, and then no word of it ever comes.
func suspend() {
	const timeToStop = 200 * time.Millisecond
	continued := make(chan os.Signal, 1)
	signal.Notify(continued, syscall.SIGCONT)
	defer signal.Stop(continued)
	_ = syscall.Kill(0, syscall.SIGTSTP) // a process may always signal its own group
	select {
	case <-continued:
	case <-time.After(timeToStop):
	}
}
