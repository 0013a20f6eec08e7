package main

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/spf13/cobra"

	"github.com/breaker/breaker/cmd"
)

// A page is a man page, as sections of Markdown.
type page struct {
	name       string
	manSection int
	summary    string
	sections   []section
	help       string // what `breaker help` takes from it, as plain text; may be empty
}

func (p *page) fileName() string { return fmt.Sprintf("%s.%d", p.name, p.manSection) }

// add appends a section, unless it is empty.
func (p *page) add(title string, blocks ...block) {
	blocks = slices.DeleteFunc(slices.Clone(blocks), func(b block) bool { return b == "" })
	if len(blocks) > 0 {
		p.sections = append(p.sections, section{title: title, blocks: blocks})
	}
}

func (p *page) addFromManual(m manual, anchors []anchor) {
	for _, at := range anchors {
		p.add(m[at].title, m[at].blocks...)
	}
}

// makePages returns a page for each entry of contents.yaml, where each command must have one.
func makePages(m manual) (pages []*page, err error) {
	all, err := readContents(m)
	if err != nil {
		return nil, err
	}
	commands := map[string]*cobra.Command{}
	for _, command := range withDescendants(cmd.Tree()) {
		if _, err := all.named(command.CommandPath()); err != nil {
			return nil, err
		}
		commands[command.CommandPath()] = command
	}
	for _, e := range all {
		var p *page
		switch {
		case e.Topic != nil:
			p, err = topicPage(m, all, e)
		case commands[e.Name] != nil:
			p, err = commandPage(m, all, e, commands[e.Name])
		default:
			err = errors.New("there is no such command")
		}
		if err != nil {
			return nil, fmt.Errorf("the page of %s: %w", e.Name, err)
		}
		pages = append(pages, p)
	}
	return pages, nil
}

func withDescendants(command *cobra.Command) []*cobra.Command {
	commands := []*cobra.Command{command}
	for _, child := range command.Commands() {
		commands = append(commands, withDescendants(child)...)
	}
	return commands
}

func topicPage(m manual, all contents, e entry) (*page, error) {
	p := &page{name: e.pageName(), manSection: e.manSection(), summary: e.Topic.Summary}
	p.add("Description", m.blocks(e.Description)...)
	p.addFromManual(m, e.Sections)
	if err := p.resolveLinks(m, all, e); err != nil {
		return nil, err
	}
	p.help = p.plainText()
	return p, nil
}

func commandPage(m manual, all contents, e entry, command *cobra.Command) (*page, error) {
	p := &page{name: e.pageName(), manSection: e.manSection(), summary: command.Short}
	if help := m[e.Description].help; help != "" {
		p.help = help.plainText()
	}
	options, err := describeFlags(command.LocalFlags(), m.rows(e.Options))
	if err != nil {
		return nil, err
	}
	globalOptions, err := describeFlags(cmd.GlobalFlags(command), nil)
	if err != nil {
		return nil, err
	}
	p.add("Synopsis", synopsis(e, command))
	p.add("Description", m.blocks(e.Description)...)
	p.add("Commands", subcommands(command))
	p.add("Options", options)
	p.add("Examples", examples(command))
	p.addFromManual(m, e.Sections)
	p.add("JSON output", m.blocks(e.JSON...)...)
	p.add("Global options", globalOptions)
	if err := p.addSurroundings(m, e); err != nil {
		return nil, err
	}
	if command.HasParent() {
		e.See = append([]string{command.Parent().CommandPath()}, e.See...)
	}
	return p, p.resolveLinks(m, all, e)
}

// addSurroundings adds how a command can end, and the files and variables that it reads.
func (p *page) addSurroundings(m manual, e entry) error {
	codes, err := m.pickRows(exitCodes, e.Codes)
	if err != nil {
		return err
	}
	p.add("Exit status", definitions(append(m.rows(e.Exit), codes...)))

	files, err := m.pickRows(fileTable, e.Files)
	if err != nil {
		return err
	}
	if len(files) == 0 {
		p.add("Files", "It reads no settings and no store.")
	} else {
		afterTable := m.blocks(fileTable)[1:]
		p.add("Files", append([]block{definitions(files)}, afterTable...)...)
	}

	variables, err := m.pickRows(variableTable, e.Variables)
	p.add("Environment", definitions(variables))
	return err
}

func synopsis(e entry, command *cobra.Command) block {
	lines := slices.Clone(e.Synopsis)
	if lines == nil {
		lines = []string{command.UseLine()}
	}
	if command.HasSubCommands() {
		lines = append(lines, e.Name+" COMMAND")
	}
	for i, line := range lines {
		lines[i] = "**" + e.Name + "**" + strings.TrimPrefix(line, e.Name)
	}
	return block(strings.Join(lines, lineBreak))
}

func subcommands(command *cobra.Command) block {
	var rows [][]string
	for _, child := range command.Commands() {
		rows = append(rows, []string{entry{Name: child.CommandPath()}.reference(), child.Short})
	}
	return definitions(rows)
}

func examples(command *cobra.Command) block {
	unindented := strings.ReplaceAll("\n"+command.Example, "\n  ", "\n")
	return block("```" + unindented + "\n```")
}
