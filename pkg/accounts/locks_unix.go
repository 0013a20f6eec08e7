//go:build unix

package accounts

import (
	"os"
	"syscall"
)

// lockFolder keeps other breakers that ask for the same lock waiting.
func lockFolder(path string) (unlock func(), err error) {
	folder, err := os.Open(path)
	if err != nil {
		return nil, err
	}
	if err := syscall.Flock(int(folder.Fd()), syscall.LOCK_EX); err != nil {
		_ = folder.Close()
		return nil, err
	}
	return func() { _ = folder.Close() }, nil
}

// logIsHeldForAnother reports whether a program uses the log beside path, but not the file
// at path. SQLite holds a lock on its store for all the time that it holds one on the -shm file.
func logIsHeldForAnother(path string) bool {
	holder, held := lockHolder(path + "-shm")
	if !held {
		return false
	}
	if _, held := lockHolder(path); held {
		return false
	}
	again, held := lockHolder(path + "-shm") // it may have left meanwhile
	return held && again == holder
}

func lockHolder(path string) (pid int32, held bool) {
	file, err := os.Open(path)
	if err != nil {
		return 0, false
	}
	defer file.Close()
	lock := syscall.Flock_t{Type: syscall.F_WRLCK}
	if syscall.FcntlFlock(file.Fd(), syscall.F_GETLK, &lock) != nil {
		return 0, false
	}
	return lock.Pid, lock.Type != syscall.F_UNLCK
}
