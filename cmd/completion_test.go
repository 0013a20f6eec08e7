package cmd

import (
	"fmt"
	"io"
	"slices"
	"strings"
	"testing"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"
)

// offersFiles reports whether a shell would offer file names at a Tab after line.
func offersFiles(t *testing.T, line string) bool {
	t.Helper()
	args := slices.Concat([]string{cobra.ShellCompRequestCmd}, strings.Fields(line)[1:], []string{""})
	var stdout strings.Builder
	if code := Execute(Process{Args: args, Stdout: &stdout, Stderr: io.Discard}); code != 0 {
		t.Fatalf("%s: exit %d", line, code)
	}
	return strings.HasSuffix(stdout.String(), fmt.Sprintf(":%d\n", cobra.ShellCompDirectiveDefault))
}

func checkCompletion(t *testing.T, command *cobra.Command) {
	t.Helper()
	expect := func(line string, wantsFile bool) {
		if offersFiles(t, line) != wantsFile {
			t.Errorf("%s <Tab>: a file is wanted: %t, but files are offered: %t", line, wantsFile, !wantsFile)
		}
	}
	path := command.CommandPath()
	expect(path, strings.HasSuffix(command.Use, " FILE"))
	expect(path+" argument", false)
	command.LocalFlags().VisitAll(func(flag *pflag.Flag) {
		if value, _ := pflag.UnquoteUsage(flag); value != "" {
			expect(path+" --"+flag.Name, slices.Contains([]string{"FILE", "PATH", "LIST"}, value))
		}
	})
	for _, child := range command.Commands() {
		checkCompletion(t, child)
	}
}

func TestCompletionOffersFilesOnlyWhereOneIsWanted(t *testing.T) {
	t.Setenv("XDG_CONFIG_HOME", t.TempDir())
	checkCompletion(t, Tree())
}
