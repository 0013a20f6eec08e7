package config

import (
	"cmp"
	"fmt"
	"os"
	"reflect"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-viper/mapstructure/v2"
	"github.com/spf13/viper"

	"github.com/breaker/breaker/internal/prose"
)

// A merger lays the defaults, the user's file and the environment over each other.
// It gives viper only values that already have the type of their field. Left to
// itself, viper reads 3.9 as 3, ignores misspelt keys and turns the word "true" into "1".
type merger struct {
	values  *viper.Viper
	origins map[string]string // where each key was last set: a file with its line, or a variable
}

func newMerger() *merger { return &merger{values: viper.New(), origins: map[string]string{}} }

// merge returns the settings, given the text of the defaults and that of the user's file at path.
func (m *merger) merge(defaults, path, text string) (*Config, error) {
	if err := m.addFile(defaultsName, defaults); err != nil {
		return nil, err
	}
	shippedWords := m.words()
	if err := m.addFile(path, text); err != nil {
		return nil, err
	}
	if err := m.addEnvironment(); err != nil {
		return nil, err
	}
	var c Config
	err := m.values.Unmarshal(&c, func(d *mapstructure.DecoderConfig) { d.TagName = "json" })
	isChosen := m.isUsers("breaker.words") && !m.isUsers("breaker.word_lists."+c.Breaker.Words)
	c.Breaker.hasOwnWords = isChosen || !slices.Equal(m.words(), shippedWords)
	return &c, err
}

// words returns the name of the word list, and then its words if it is one of the config's.
func (m *merger) words() []string {
	name := m.values.GetString("breaker.words")
	return append([]string{name}, m.values.GetStringSlice("breaker.word_lists."+name)...)
}

func (m *merger) isUsers(key string) bool { return !strings.HasPrefix(m.origins[key], defaultsName) }

// defaultsName is the file in the origin of a key that the user has not set.
const defaultsName = "<defaults>"

// errorf reports a mistake in a key, with the place where the user set it or its section.
func (m *merger) errorf(key, format string, args ...any) error {
	origin := m.origins[key]
	if strings.HasPrefix(origin, defaultsName) {
		origin = m.origins[parent(key)]
	}
	return fmt.Errorf("%s: %s: %s", origin, cmp.Or(key, "the file"), fmt.Sprintf(format, args...))
}

// parent returns the key of the section that holds key.
func parent(key string) string { return key[:max(strings.LastIndex(key, "."), 0)] }

func (m *merger) addEnvironment() error {
	for _, key := range m.values.AllKeys() {
		name := variable(key)
		text := os.Getenv(name)
		if text == "" {
			continue
		}
		m.origins[key] = name
		m.origins[parent(key)] = name
		if err := m.set(key, text, reflect.TypeOf(m.values.Get(key))); err != nil {
			return err
		}
	}
	return nil
}

// set parses text as a value of the wanted type, and gives it to key.
func (m *merger) set(key, text string, want reflect.Type) error {
	refuse := func(expected string) error {
		return m.errorf(key, "expected %s, not %q", expected, prose.Shorten(text))
	}
	switch want {
	case reflect.TypeFor[int]():
		number, err := strconv.ParseInt(text, 10, 32)
		if err != nil {
			return refuse("a whole number from -2147483648 to 2147483647")
		}
		m.values.Set(key, int(number))
	case reflect.TypeFor[bool]():
		word := strings.ToLower(text)
		if word != "true" && word != "false" {
			return refuse("true or false")
		}
		m.values.Set(key, word == "true")
	case reflect.TypeFor[Duration]():
		duration, err := time.ParseDuration(text)
		if err != nil {
			return refuse("a duration such as 45m or 8h")
		}
		m.values.Set(key, Duration(duration))
	case reflect.TypeFor[[]string]():
		m.values.Set(key, strings.Split(text, ","))
	default:
		m.values.Set(key, text)
	}
	return nil
}
