package records

import (
	"encoding/json"
	"iter"
	"reflect"
	"regexp"
	"strings"
	"testing"
	"unicode"

	"github.com/breaker/breaker/internal/testutil/fixture"
)

func only[Row any](row Row) iter.Seq2[Row, error] {
	return func(yield func(Row, error) bool) { yield(row, nil) }
}

func TestNothingCommandsATerminal(t *testing.T) {
	const name = "é\u009b2J\u202ex\x7f\x1b"
	var asJSON, asCSV strings.Builder
	fixture.Check(t, WriteJSON(&asJSON, only(Login{Name: name})))
	fixture.Check(t, WriteCSV(ForTerminal(&asCSV), only(Login{Name: name}), false))
	var rows []Login
	if err := json.Unmarshal([]byte(asJSON.String()), &rows); err != nil || rows[0].Name != name {
		t.Errorf("%s reads as %+v, %v", &asJSON, rows, err)
	}
	const escaped = `é\u009b2J\u202ex\u007f\u001b`
	if !strings.Contains(asJSON.String(), escaped) || !strings.Contains(asCSV.String(), "é�2J�x��,") {
		t.Errorf("got %q and %q", &asJSON, &asCSV)
	}
}

func TestEachCommandingCharacterIsEscapedOnItsOwn(t *testing.T) {
	for r := range rune(0x3000) {
		var out strings.Builder
		err := NewEncoder(&out).Encode(string(r))
		if err != nil || unicode.In(r, unicode.Cc, unicode.Bidi_Control) && !strings.HasPrefix(out.String(), `"\`) {
			t.Errorf("%U is written as %q: %v", r, &out, err)
		}
	}
}

func TestNoCellStartsAFormula(t *testing.T) {
	for name, want := range map[string]string{
		"=1+1": "'=1+1", "+1": "'+1", "-1": "'-1", "@SUM(A1)": "'@SUM(A1)", "\t=1": "\t'=1", "\r=1": "\r'=1",
		"x;=1+1": "x;'=1+1", "x, -1|@a": "x, '-1|'@a", `x;"=1`: `x;""'=1`, "Ann-Marie a@b": "Ann-Marie a@b",
	} {
		var list strings.Builder
		fixture.Check(t, WriteCSV(&list, only(Player{Name: name}), false))
		sheet := string(Sheet([][]string{{name}}, ','))
		if !strings.Contains(list.String(), want) || !strings.Contains(sheet, want) {
			t.Errorf("%q is written as %q and %q", name, list.String(), sheet)
		}
	}
}

func TestTheManualExplainsEveryKey(t *testing.T) {
	manual := fixture.Read(t, "docs/json.md")
	for _, row := range []any{
		Password{}, Verdict{}, pattern{}, Finding{}, Plan{}, Status{}, Result{}, Stats{}, Summary{}, Player{},
		Standing{}, Login{}, Challenge{}, Mode{},
	} {
		for _, field := range reflect.VisibleFields(reflect.TypeOf(row)) {
			key, _, _ := strings.Cut(field.Tag.Get("json"), ",")
			if !field.Anonymous && !regexp.MustCompile("(?m)^\\| [^|]*`"+key+"`[^|]* \\|").MatchString(manual) {
				t.Errorf("no row explains %s of %T", key, row)
			}
		}
	}
}

func TestTheManualListsTheColumnsOfCSVInOrder(t *testing.T) {
	var keys []string
	firstCell := regexp.MustCompile("(?m)^\\| `([^|]*)` \\|")
	for _, row := range firstCell.FindAllStringSubmatch(fixture.Read(t, "docs/json.md"), -1) {
		keys = append(keys, strings.Split(row[1], "`, `")...)
	}
	for _, row := range []any{Result{}, Summary{}, Player{}, Standing{}, Login{}, Challenge{}} {
		var columns []string
		for field := range reflect.TypeOf(row).Fields() {
			columns = append(columns, field.Tag.Get("json"))
		}
		fixture.Contains(t, strings.Join(keys, ","), strings.Join(columns, ","))
	}
}

func TestTheManualListsEveryAdviceCode(t *testing.T) {
	manual := fixture.Read(t, "docs/json.md")
	_, section, _ := strings.Cut(manual, "### Advice codes")
	section, _, _ = strings.Cut(section, "## ")
	var source string
	for _, file := range []string{
		"pkg/strength/advice.go", "pkg/strength/strength.go", "internal/password/verdict/wording.go",
	} {
		source += fixture.Read(t, file)
	}
	codes := regexp.MustCompile(`(?:AdviceCode|Kind|Disguise) += "(\w+)"`).FindAllStringSubmatch(source, -1)
	if len(codes) < 25 {
		t.Fatalf("only %d codes were found", len(codes))
	}
	for _, code := range codes {
		if code[1] != "random" {
			fixture.Contains(t, section, "`"+code[1]+"`")
		}
	}
}
