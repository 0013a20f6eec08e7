package cmd

import (
	"context"
	"io"
	"os"
	"strings"
	"syscall"
	"testing"
	"testing/synctest"
	"time"
)

func TestFlagsThatExcludeEachOtherAreAUsageError(t *testing.T) {
	for line, want := range map[string]string{
		"play --daily --mode hard":           "--daily and --mode cannot be used together",
		"play --challenge friday --length 5": "--challenge and --length",
		"pwgen -s -p --batch -":              "--batch, --phrase and --random",
		"check -q --json --min-score 1":      "--json and --quiet",
		"admin stats --json --csv":           "--csv and --json",
		"leaderboard --watch --csv":          "--csv and --watch",
		"serve --tls-key key.pem":            "--tls-cert and --tls-key go together",
	} {
		var stderr strings.Builder
		code := Execute(Process{Args: strings.Fields(line), Stdout: io.Discard, Stderr: &stderr})
		if code != exitUsage || !strings.Contains(stderr.String(), want) {
			t.Errorf("%s: exit %d: %s", line, code, stderr.String())
		}
	}
}

func TestAProgramThatIsStuckEndsAfterTheGrace(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		began := time.Now()
		ctx, cancel := context.WithCancelCause(t.Context())
		var code int
		catcher := signalCatcher{cancel: cancel, forceExit: func(forced int) { code = forced }}
		signals := make(chan os.Signal, 1)
		signals <- syscall.SIGTERM
		catcher.await(signals)
		if waited := time.Since(began); ctx.Err() == nil || waited != grace || code != 143 {
			t.Errorf("exit %d after %v, with the context at %v", code, waited, ctx.Err())
		}
	})
}
