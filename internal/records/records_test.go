package records

import (
	"encoding/json"
	"strings"
	"testing"
)

func TestNothingCommandsATerminal(t *testing.T) {
	const name = "é\u009b2J\u202ex\x7f\x1b"
	var asJSON, asCSV strings.Builder
	for _, list := range []List[Login]{NewJSON[Login](&asJSON), NewCSV[Login](ForTerminal(&asCSV), false)} {
		if err := list.Add(Login{Name: name}); err != nil || list.Close() != nil {
			t.Fatal(err)
		}
	}
	var rows []Login
	if err := json.Unmarshal([]byte(asJSON.String()), &rows); err != nil || rows[0].Name != name {
		t.Errorf("%s reads as %+v, %v", &asJSON, rows, err)
	}
	const escaped = `é\u009b2J\u202ex\u007f\u001b`
	if !strings.Contains(asJSON.String(), escaped) || !strings.Contains(asCSV.String(), "é�2J�x��,") {
		t.Errorf("got %q and %q", &asJSON, &asCSV)
	}
}
