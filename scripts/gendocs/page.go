package main

import (
	_ "embed"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/breaker/breaker/cmd"
)

// revised is fixed, so that a page changes only when its command does.
const revised = "2026-12-26"

// rootSections are the parts of breaker(1) that --help leaves out.
//
//go:embed root.md
var rootSections string

func pageName(command *cobra.Command) string {
	return strings.ReplaceAll(command.CommandPath(), " ", "-")
}

// page returns a man page as Markdown. The generator in cobra/doc would show
// flags as --json[=false] and --store="", and lists no subcommands.
func page(command *cobra.Command) string {
	var text strings.Builder
	section := func(title, body string) {
		if body != "" {
			fmt.Fprintf(&text, "\n# %s\n\n%s\n", title, body)
		}
	}
	fmt.Fprintf(&text, "%% %q 1 %s breaker \"User Commands\"\n", strings.ToUpper(pageName(command)), revised)
	section("NAME", pageName(command)+" - "+command.Short)
	section("SYNOPSIS", "**"+command.UseLine()+"**")
	section("EXAMPLES", "```"+strings.ReplaceAll("\n"+command.Example, "\n  ", "\n")+"\n```")
	section("DESCRIPTION", command.Short+".\n\n"+command.Long)
	var commands strings.Builder
	for _, child := range command.Commands() {
		fmt.Fprintf(&commands, "**%s**(1)\n: %s\n\n", pageName(child), child.Short)
	}
	section("COMMANDS", commands.String())
	section("OPTIONS", options(command.LocalFlags()))
	section("GLOBAL OPTIONS", options(cmd.GlobalFlags(command)))
	if command.HasParent() {
		section("SEE ALSO", "**"+pageName(command.Parent())+"**(1)")
	} else {
		text.WriteString("\n" + rootSections)
	}
	return text.String()
}

func options(flags *pflag.FlagSet) (list string) {
	flags.VisitAll(func(flag *pflag.Flag) {
		if flag.Hidden {
			return
		}
		if flag.Shorthand != "" {
			list += "**-" + flag.Shorthand + "**, "
		}
		list += "**--" + flag.Name + "**"
		value, usage := pflag.UnquoteUsage(flag)
		if value != "" {
			list += " *" + value + "*"
			if !slices.Contains([]string{"", "0", "[]"}, flag.DefValue) {
				usage += " (default " + flag.DefValue + ")"
			}
		}
		list += "\n: " + usage + "\n\n"
	})
	return list
}
