package cmd

import (
	"errors"

	"github.com/spf13/cobra"
	"github.com/spf13/pflag"

	"github.com/breaker/breaker/internal/prose"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/pwgen"
)

type pwgenOptions struct {
	batch                string
	random, phrase       bool
	size, count, bits    int
	characters           pwgen.RandomOptions
	noCapitals, noDigits bool
	words                pwgen.PhraseOptions
	list                 string
}

func newPwgen(e *env) *cobra.Command {
	var opts pwgenOptions
	command := &cobra.Command{
		Use:   "pwgen [WORD NUMBER]",
		Short: "Make passwords: by the recipe, at random or of words",
		Example: `  breaker pwgen newyorkcity 892     # prints N@wyorkci+y892
  breaker pwgen --batch class.csv   # the recipe for each row
  breaker pwgen -s                  # 20 random characters
  breaker pwgen -sy 32 5            # five of 32 characters, with symbols
  breaker pwgen -s --chars 0-9 6    # a PIN
  breaker pwgen -s --rules 'required: [!#$]; allowed: lower, digit'
  breaker pwgen -p                  # six random words`,
		Args: arguments(0, 2),
		RunE: func(c *cobra.Command, args []string) error { return runPwgen(e, c, opts, args) },
	}
	flags := command.Flags()
	flags.SortFlags = false
	flags.StringVar(&opts.batch, "batch", "", "apply the recipe to each row of `FILE`; - is stdin")
	flags.BoolVarP(&opts.random, "random", "s", false, "make passwords of random characters")
	flags.BoolVarP(&opts.characters.Symbols, "symbols", "y", false, "with -s, add the symbols %+,-./:=@_")
	const rulesUsage = "with -s, meet a site's rules in `TEXT`; see breaker help rules"
	flags.StringVar(&opts.characters.Rules, "rules", "", rulesUsage)
	flags.StringVar(&opts.characters.Chars, "chars", "", "with -s, use only the `SET`, such as 0-9a-f or [:alnum:]")
	flags.BoolVarP(&opts.characters.NoLookalikes, "no-lookalikes", "B", false, "with -s, leave out 0O1Il")
	flags.BoolVarP(&opts.noCapitals, "no-capitalize", "A", false, "with -s, leave out capitals")
	flags.BoolVarP(&opts.noDigits, "no-numerals", "0", false, "with -s, leave out digits")
	flags.StringVarP(&opts.characters.Exclude, "exclude", "r", "", "with -s, leave out `CHARS`")
	flags.BoolVarP(&opts.phrase, "phrase", "p", false, "make passphrases of random words")
	flags.StringVar(&opts.list, "words", wordlist.EFF, "with -p, take the words from `FILE`")
	flags.StringVar(&opts.words.Separator, "separator", "-", "with -p, join the words with `TEXT`")
	flags.BoolVar(&opts.words.Capitalize, "capitalize", false, "with -p, capitalise each word")
	flags.BoolVar(&opts.words.Digit, "digit", false, "with -p, add a digit after one of the words")
	flags.IntVar(&opts.bits, "bits", 0, "with -s or -p, be just long enough for `N` bits of entropy")
	flags.IntVarP(&opts.count, "count", "N", 1, "with -s or -p, make `N` passwords")
	// Debian's pwgen needs these for what -s does anyway.
	for name, letter := range map[string]string{"one-column": "1", "capitals": "c", "numerals": "n", "secure": ""} {
		flags.BoolP(name, letter, false, "")
		flags.Lookup(name).Hidden = true
	}
	completeFileFlags(command, "batch", "words")
	command.SetFlagErrorFunc(pwgenFlagError)
	excludeEachOther(command, "batch", "random", "phrase")
	excludeEachOther(command, "symbols", "rules", "chars")
	excludeEachOther(command, "no-capitalize", "capitals")
	excludeEachOther(command, "no-numerals", "numerals")
	return addJSONFlag(e, command)
}

func runPwgen(e *env, command *cobra.Command, opts pwgenOptions, args []string) error {
	if err := opts.check(command, args); err != nil {
		return err
	}
	if command.Flags().Changed("batch") {
		return runBatch(e.printer, opts.batch, e.sources.Encoding)
	}
	if !opts.random && !opts.phrase {
		return runRecipe(e.printer, args)
	}
	if err := opts.readSizes(args); err != nil {
		return err
	}
	if opts.random {
		return runRandom(e.printer, opts)
	}
	return runPhrases(e, opts)
}

// pwgenFlagError knows that -5 is meant as a number, and a value for -y as symbols.
func pwgenFlagError(_ *cobra.Command, err error) error {
	unknown, ok := errors.AsType[*pflag.NotExistError](err)
	if ok && pwgen.CheckNumber(unknown.GetSpecifiedShortnames()) == nil {
		return usagef("%w, with no minus sign", pwgen.ErrNumber)
	}
	if invalid, ok := errors.AsType[*pflag.InvalidValueError](err); ok && invalid.GetFlag().Name == "symbols" {
		const example = "required: lower; required: upper; required: digit; required: [!#$]"
		return prose.WithHint(usagef("--symbols takes no value"),
			"For symbols of your choice, use --rules '"+example+"'.")
	}
	return usage(err)
}

// check refuses a flag that would have no effect, since a script that thinks it
// asked for symbols must not get a password without them.
func (o pwgenOptions) check(command *cobra.Command, args []string) error {
	for _, group := range []struct {
		allowed bool
		needs   string
		flags   []string
	}{
		{o.random, "-s", []string{
			"symbols", "rules", "chars", "no-lookalikes", "no-capitalize", "no-numerals", "exclude",
			"one-column", "capitals", "numerals", "secure",
		}},
		{o.phrase, "-p", []string{"words", "separator", "capitalize", "digit"}},
		{o.random || o.phrase, "-s or -p", []string{"bits", "count"}},
	} {
		if set := given(command, group.flags...); len(set) > 0 && !group.allowed {
			return needsFlag(command.Flags().Lookup(set[0]), group.needs)
		}
	}
	flags := command.Flags()
	switch {
	case flags.Changed("batch") && len(args) > 0:
		return usagef("--batch takes its words and numbers from the file alone")
	case flags.Changed("count") && len(args) == 2:
		return usagef("give COUNT or --count, not both")
	case o.count < 1, flags.Changed("bits") && o.bits < 1:
		return usagef("--count and --bits must be whole numbers from 1 up")
	}
	return notEmpty(command, "rules", "chars")
}

func needsFlag(flag *pflag.Flag, needs string) error {
	if pwgen.CheckNumber(flag.Shorthand) == nil {
		return usagef("-%s needs %s; for the recipe, %w, with no minus sign", flag.Shorthand, needs, pwgen.ErrNumber)
	}
	if flag.Hidden && flag.Shorthand != "" {
		return usagef("-%s needs %s", flag.Shorthand, needs)
	}
	return usagef("--%s needs %s", flag.Name, needs)
}
