package config

import (
	"strings"
	"time"

	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/internal/wordlist"
	"github.com/breaker/breaker/pkg/breaker"
)

const maxBoardSize = 500

// validate refuses values that have the right type but cannot work.
func (m *merger) validate(c *Config) error {
	word := c.Breaker
	number := c.Number
	password := c.Accounts.Password
	for name, level := range number.Levels {
		if err := level.Rules().Validate(); err != nil {
			return m.errorf("number.levels."+name, "%v", err)
		}
	}
	for name, mode := range word.Modes {
		if mode.Guesses < 0 {
			return m.errorf("breaker.modes."+name+".guesses", "must be 0 (unlimited) or more")
		}
	}
	for name, words := range word.WordLists {
		if _, err := wordlist.Parse(strings.Join(words, "\n")); err != nil {
			return m.errorf("breaker.word_lists."+name, "%v", err)
		}
	}
	for name, variant := range word.Variants {
		if err := m.validateVariant("breaker.variants."+name, variant); err != nil {
			return err
		}
	}
	if err := word.Feedback.Validate(); err != nil {
		return m.errorf("breaker.feedback", "%v", err)
	}
	_, levelExists := number.Levels[number.DefaultLevel]
	switch {
	case word.Words == "":
		return m.errorf("breaker.words", "must name a list or a file")
	case word.BoardSize < 1 || word.BoardSize > maxBoardSize:
		return m.errorf("breaker.board_size", "must be from 1 to the limit of %d", maxBoardSize)
	case !levelExists:
		return m.errorf("number.default_level", "must be one of %s", strings.Join(number.LevelNames(), ", "))
	case number.StartScore < 0:
		return m.errorf("number.start_score", "must not be negative")
	case c.Accounts.LoginAttempts < 1:
		return m.errorf("accounts.login_attempts", "must be at least 1")
	case c.Accounts.LoginLifetime < Duration(time.Second):
		return m.errorf("accounts.login_lifetime", "must be at least 1s")
	case password.MinLength < 1 || password.MinLength > textfile.MaxLine:
		return m.errorf("accounts.password.min_length", "must be from 1 to %d", textfile.MaxLine)
	case password.MaxLength < password.MinLength:
		const reason = "must be at least min_length (%d), not %d"
		return m.errorf("accounts.password.max_length", reason, password.MinLength, password.MaxLength)
	}
	return nil
}

func (m *merger) validateVariant(key string, v Variant) error {
	if err := v.Feedback.Validate(); err != nil {
		return m.errorf(key+".feedback", "%v", err)
	}
	switch {
	case v.Words == "":
		return m.errorf(key+".words", "must name a list or a file")
	case v.Length < 0 || v.Length > breaker.MaxLetters:
		return m.errorf(key+".length", "must be from 0 (the commonest) to the limit of %d", breaker.MaxLetters)
	case v.Guesses < 0:
		return m.errorf(key+".guesses", "must be 0 (unlimited) or more")
	case v.BoardSize < 0 || v.BoardSize > maxBoardSize:
		return m.errorf(key+".board_size", "must be from 0 (as breaker.board_size) to the limit of %d", maxBoardSize)
	}
	return nil
}
