package console

import (
	"os"
	"regexp"
	"slices"
	"strings"
	"sync"

	"github.com/AlecAivazis/survey/v2"
	"github.com/AlecAivazis/survey/v2/core"
	"github.com/AlecAivazis/survey/v2/terminal"
)

// leastPage is the fewest entries that a menu shows at once.
const leastPage = 5

// selectTemplate draws a menu. An entry's description is the heading of the group that it starts.
const selectTemplate = `
{{- define "option"}}
	{{- if eq .SelectedIndex .CurrentIndex}}{{color "cyan+b"}}> {{else}}  {{end}}
	{{- .CurrentOpt.Value}}{{color "reset"}}
{{end}}
{{- color "green+hb"}}? {{color "reset"}}{{color "default+hb"}}{{.Message}}{{.FilterMessage}}{{color "reset"}}
{{- if .ShowAnswer}}{{color "cyan"}} {{.Answer}}{{color "reset"}}{{"\n"}}
{{- else}}  {{color "cyan"}}[arrows{{if lt (len .PageEntries) (len .Options)}} for more{{else}} or type{{end}}]
	{{- color "reset"}}{{"\n"}}
	{{- range $i, $option := .PageEntries}}
		{{- with $.GetDescription $option}}{{if not $.FilterMessage}}
			{{- color "default+b"}}{{.}}{{color "reset"}}{{"\n"}}
		{{- end}}{{end}}
		{{- template "option" $.IterateOption $i $option}}
	{{- else}}  Nothing matches. Enter shows all again.{{"\n"}}
	{{- end}}
{{- end}}`

// useOwnTemplates also makes survey's hints fit a narrow terminal.
var useOwnTemplates = sync.OnceFunc(func() {
	survey.SelectQuestionTemplate = selectTemplate
	hint := regexp.MustCompile(`Use arrows.*type to filter`)
	const ticking = "Space ticks, right ticks all, Enter ends"
	survey.MultiSelectQuestionTemplate = hint.ReplaceAllString(survey.MultiSelectQuestionTemplate, ticking)
})

func (c *Console) surveyLine(prompt string, secret bool) (string, error) {
	var question survey.Prompt = &survey.Input{Message: prompt}
	if secret {
		question = &survey.Password{Message: prompt}
	}
	answer, err := askSurvey[string](c, question)
	if err != nil {
		c.toStderr("\n")
	}
	return answer, err
}

func (c *Console) surveyChoice(title string, entries []string, headings Headings, initial int) (int, error) {
	menu := &survey.Select{Message: title, Options: entries, Default: initial}
	menu.Description = func(_ string, i int) string { return headings[i] }
	c.unseen += len(headings)
	return askSurvey[int](c, menu)
}

func (c *Console) surveyChoices(title string, entries []string) ([]string, error) {
	return askSurvey[[]string](c, &survey.MultiSelect{Message: title, Options: entries})
}

// askSurvey requires stdin and stderr to be terminals.
func askSurvey[Answer any](c *Console, prompt survey.Prompt) (answer Answer, err error) {
	c.holdTerminal()
	useOwnTemplates()
	core.DisableColor = !c.screen.color
	page := max(c.Height()-c.unseen-2, leastPage) // a long menu must not push off what it follows
	c.unseen = 0
	keys := &surveyInput{File: c.stdin.(*os.File), keys: keyboard{input: c.input}}
	keys.menu, _ = prompt.(*survey.Select)
	screen := &surveyOutput{file: c.stderr.(*os.File), input: keys}
	streams := survey.WithStdio(keys, screen, screen)
	err = survey.AskOne(prompt, &answer, streams, survey.WithShowCursor(true), survey.WithPageSize(page))
	return answer, c.inputError(err)
}

// surveyInput hands survey one key for each read, since it drops what it reads
// ahead, and the replies of [surveyOutput].
type surveyInput struct {
	*os.File
	keys  keyboard
	reply string
	menu  *survey.Select // nil unless the question is one
}

func (in *surveyInput) Read(p []byte) (int, error) {
	if reply := in.reply; reply != "" {
		in.reply = ""
		return copy(p, reply), nil
	}
	key, err := in.keys.next()
	if err != nil {
		return 0, err
	}
	if key == terminal.KeyEnter && in.menu != nil && matchesNothing(in.menu) {
		key = terminal.KeyDeleteLine // survey would ignore the Enter
	}
	return copy(p, string(key)), nil
}

func matchesNothing(menu *survey.Select) bool {
	filter := strings.ToLower(strings.TrimPrefix(menu.FilterMessage, " "))
	matches := func(entry string) bool { return strings.Contains(strings.ToLower(entry), filter) }
	return !slices.ContainsFunc(menu.Options, matches)
}

// surveyOutput answers survey's questions about the screen in the terminal's
// place. A silent terminal would hang it, and a distant one would slow every
// prompt. Told that it is in the middle of a vast screen, survey leaves wrapping
// and scrolling to the terminal.
type surveyOutput struct {
	file      *os.File
	input     *surveyInput
	measuring bool
}

func (out *surveyOutput) Fd() uintptr { return out.file.Fd() }

// Write relies on survey writing each escape sequence on its own. It reports no
// failure, as survey panics on some; a lost terminal ends the next read instead.
func (out *surveyOutput) Write(p []byte) (int, error) {
	switch string(p) {
	case "\x1b[999;999f": // to the far corner, to learn the size
		out.measuring = true
	case "\x1b[6n": // where is the cursor?
		out.input.reply = "\x1b[10000;10000R"
		if out.measuring {
			out.input.reply = "\x1b[30000;30000R"
			out.measuring = false
		}
	case "\x1b[1B": // down a line, which would not scroll
		_, _ = out.file.WriteString("\n")
	case "\a": // Ctrl-U erases more than there may be
	default:
		_, _ = out.file.Write(p)
	}
	return len(p), nil
}
