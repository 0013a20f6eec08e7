//go:build unix

package accounts

import (
	"errors"
	"os"
	"path/filepath"
	"syscall"
)

// dropForeignLogs unlinks the -wal and -shm files beside path if they belong to
// a store that was removed or replaced while some program had it open. SQLite
// would read that store's pages into this one. The other program keeps its open
// files, and so loses nothing.
func dropForeignLogs(path string) error {
	path, err := filepath.EvalSymlinks(path)
	if err != nil || !logsAreForeign(path) {
		return err
	}
	folder, err := os.Open(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer folder.Close()
	// Without the lock, a second newcomer could unlink the first one's new logs.
	err = syscall.Flock(int(folder.Fd()), syscall.LOCK_EX)
	if err != nil || !logsAreForeign(path) {
		return err
	}
	if err := os.Remove(path + "-wal"); err != nil && !errors.Is(err, os.ErrNotExist) {
		return err
	}
	return os.Remove(path + "-shm")
}

// logsAreForeign relies on SQLite holding a lock on the store for all the time
// that it holds one on the -shm file.
func logsAreForeign(path string) bool {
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
