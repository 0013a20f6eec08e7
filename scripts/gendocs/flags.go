package main

import (
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/spf13/pflag"

	"github.com/breaker/breaker/internal/prose"
)

var longFlag = regexp.MustCompile(`--[a-z-]+`)

// describeFlags lists flags, each with its row of the manual's table, or else with its line of --help.
// The generator in cobra/doc would show them as --json[=false] and --store="".
func describeFlags(flags *pflag.FlagSet, documented [][]string) (block, error) {
	descriptions := map[string]string{}
	for _, row := range documented {
		name := strings.TrimPrefix(longFlag.FindString(row[0]), "--")
		if flags.Lookup(name) == nil {
			return "", fmt.Errorf("the manual describes --%s, which the command lacks", name)
		}
		descriptions[name] = row[1]
	}
	var rows [][]string
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		description, isDocumented := descriptions[flag.Name]
		if !isDocumented {
			description = usageOf(flag)
		}
		rows = append(rows, []string{formOf(flag), description})
	})
	return definitions(rows), nil
}

// formOf returns a flag as it is typed: -N, --count N.
func formOf(flag *pflag.Flag) string {
	form := "**--" + flag.Name + "**"
	if flag.Shorthand != "" {
		form = "**-" + flag.Shorthand + "**, " + form
	}
	if value, _ := pflag.UnquoteUsage(flag); value != "" {
		form += " *" + value + "*"
	}
	return form
}

// usageOf makes a sentence of a flag's line of --help.
func usageOf(flag *pflag.Flag) string {
	value, usage := pflag.UnquoteUsage(flag)
	usage = prose.Capitalize(usage)
	if value == "" || slices.Contains([]string{"", "0", "[]"}, flag.DefValue) {
		return usage
	}
	return usage + ". The default is " + code(flag.DefValue)
}
