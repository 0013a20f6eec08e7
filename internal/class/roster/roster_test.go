package roster

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"github.com/xuri/excelize/v2"

	"github.com/breaker/breaker/internal/slicex"
	"github.com/breaker/breaker/internal/testutil/fixture"
	"github.com/breaker/breaker/internal/textfile"
	"github.com/breaker/breaker/pkg/accounts"
)

func read(text string, layout textfile.Layout) (List, error) {
	lines, err := textfile.UTF8.Open(strings.NewReader(text), MaxRow, "")
	if err != nil {
		return List{}, err
	}
	list, err := Read(lines, layout)
	return list.Admit(nil), err
}

// logins describes what a list comes to in an empty store: "name=login" for each pupil, or the error.
func logins(text string, layout textfile.Layout) string {
	list, err := read(text, layout)
	if err == nil {
		list, err = list.Match(nil, nil)
	}
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, p := range list.Pupils {
		all = append(all, p.FullName+"="+p.Name)
	}
	return strings.Join(all, " ")
}

func TestLists(t *testing.T) {
	const unclear = "its headers do not say which columns hold the names; the columns are "
	for _, c := range [][2]string{
		{"Name;Vorname;Klasse\nGroß;Jörg;9b\n", "Jörg Groß=jorg.gross"},
		{"Nom,Prénom\nDupré,Anne-Lise\n", "Anne-Lise Dupré=anne-lise.dupre"},
		{"Nombre,Apellidos\nIñaki,de la Peña\n", "Iñaki de la Peña=inaki.de.la.pena"},
		{"Name,First name\nAda Test,Ada\n", "Ada Test=ada.test"},
		{"Parent name,Student First Name,Student Last Name\nMum,Łucja,Żak\n", "Łucja Żak=lucja.zak"},
		{"Teacher,Name\n\nSurname,Forename\nTest,Ada\nTotal: 1,\n", "Ada Test=ada.test"},
		{"sep=;\nName;ID\nAda Test;1\nClass 9C;\nName;ID\nBo Test;2\n", "Ada Test=ada.test Bo Test=bo.test"},
		{"Username\n1001\nada@school.example\n", "1001=1001 ada@school.example=ada"},
		{"Class 9B\nPupils\nAda Page\nAdmin\n", "Ada Page=ada.page Admin=admin2"},
		{"9B\nada\nbo\n", "ada=ada bo=bo"},
		{"=1+1\n<b>x</b>\nЙосип Тест\n王 小明\n", "=1+1=1.1 <b>x</b>=b.x.b Йосип Тест=йосип.тест 王 小明=王.小明"},
		{"Name,Login\nAda Test,\nBo Test,ada.test\n", "Ada Test=ada.test2 Bo Test=ada.test"},
		{"Name,Login\nAda A,ada@a.example\nAda B,ada@b.example\n", "Ada A=ada Ada B=ada2"},
		{"Name,Email\nAda Test,mum@x.example\nBo Test,mum@x.example\n", "Ada Test=ada.test Bo Test=bo.test"},
		{"Name,ID,Email,Class\nAda Test,,,9B\nBo Test,2,b@x.example,9B\n", "Ada Test=ada.test Bo Test=bo.test"},
		{"Name,Role\nAda Test,Student\nBo Test,Teacher\n", "Ada Test=ada.test"},
		{"Иван Smith\nИван Пример-Lee\n", "Иван Smith=smith Иван Пример-Lee=иван.пример"},
		{"Name,Role,Status\nAda Test,Student,Active\nBo Test,Student,Left\n", "Ada Test=ada.test"},
		{"No,Name,,ID\n,First name,Surname,\n1,Ada,Test,7\n2,Ada,Test,7\n", "Ada Test=ada.test"},
		{"Name\t\nAda\tTest\nBo\tLind\n", "Ada Test=ada.test Bo Lind=bo.lind"},
		{"First name,Surname\nAda,#N/A\n#NV,Lind\nCy,Noor\n#BEZUG!,\n", "Cy Noor=cy.noor"},
		{"Preferred name,Legal name,Login\n#N/A,Ada Test,#REF!\n", "Ada Test=ada.test"},

		{"", "it is empty"},
		{"No,Etunimi,Sukunimi\n1,Ada,Test\n2,Bo,Lind\n3,Cy Li,2\n", unclear + `1 "No", 2 "Etunimi", 3 "Sukunimi"`},
		{
			"A B 1.2.2012\nC D 3.4.2012\n",
			`line 1: "A B 1.2.2012" holds a date or a time; put commas or tabs between the columns`,
		},
		{"Ada Test\tStudent\nBo Test\tStudent\n", unclear + `1 "Ada Test", 2 "Student"`},
		{"Ada\tStudent\nBo\tTeacher\n", unclear + `1 "Ada", 2 "Student"`},
		{"Etunimi,Sukunimi\nAda,Test\n", unclear + `1 "Etunimi", 2 "Sukunimi"`},
		{"Student,Name\n17,Ada Test\n", unclear + `1 "Student", 2 "Name"`},
		{"Oppilas\nAda Test\nBo Test\n", `"Oppilas" may be a title or a pupil`},
		{"ID\n100\n101\n", `"ID" may be a title or a pupil`},
		{"Our class\nAda Test\n", `"Our class" may be a title or a pupil`},
		{
			"Name,ID\nA B,1\n,2\n",
			`line 3: the row has no name in the columns that were read; the columns are 1 "Name", 2 "ID"`,
		},
		{"Name\n???\n", `line 2: no login can be made of "???": a name has 1 to 32 characters`},
		{"Name,Login\nAda,ada\nBo,ADA\n", `line 3: line 2 has the login "ADA" too`},
		{"Name,ID\n\"Ada,1\n", "line 2: a quote is unclosed or misplaced"},
		{strings.Repeat("A B\n", MaxPupils+1), "it has more than the limit of 5000 pupils"},
	} {
		if got := logins(c[0], textfile.Layout{}); got != c[1] {
			t.Errorf("%.80q:\n got %.200s\nwant %s", c[0], got, c[1])
		}
	}
}

// names describes a list as "first|surname" for each pupil, and then its notes.
func names(text string) string {
	list, err := read(text, textfile.Layout{})
	if err != nil {
		return err.Error()
	}
	var all []string
	for _, p := range list.Pupils {
		first, surname := SplitName(p.FullName, p.Surname)
		all = append(all, first+"|"+surname)
	}
	return fmt.Sprint(strings.Join(all, "; "), " ", list.Notes)
}

func TestTypedListsAndThePartsOfNames(t *testing.T) {
	const both = "Ann|Reed; Bo|Lind ["
	for text, want := range map[string]string{
		"1) Ann Reed\n2)Bo Lind\n":                      both + "]",
		"1.\tAnn Reed\n2.\tBo Lind\n":                   both + "]",
		"• Ann Reed\n• Bo Lind\n":                       both + "]",
		"- Ann Reed\n* Bo Lind\n":                       both + "]",
		"a) Ann Reed\nb. Bo Lind\n":                     both + "]",
		"1 Reed, Ann\n2 Lind, Bo\n":                     both + "line 1: there is no header",
		"1\tAnn\tReed\n2\tBo\tLind\n":                   both + "line 1: there is no header",
		"No,Name\n1,Ann Reed\n2,Bo Lind\n":              both + "]",
		"Owls and bats\n1. Ann Reed\nFoxes\n1. Bo Lind": both + `line 1: skipped`,
		"1. Ann Reed\nBo Lind\n":                        both + "]",
		"A. Reed\nB. Lind\n":                            "A.|Reed; B.|Lind []",
		"Group A\nAnn Reed\nRed Team\nBo Lind\n":        both + `line 1: skipped`,
		"Owls\nAnn Reed\n\nFoxes\nBo Lind\n":            both + `line 1: skipped`,
		"Name,ID\nGirls,\nAnn Reed,1\nBoys,\nBo Lind,2": both + `line 2: skipped`,
		"Ann Reed\nSukarno\nBo Lind\n":                  "Ann|Reed; Sukarno|; Bo|Lind []",
		"Ann Reed\tRed\nBo Lind\tBlue\n":                "its headers do not say",
		"Ann\tRed\nBo\tRed\n":                           "its headers do not say",

		"Name\n\"Cole, Ray, Jr.\"\n\"Cole III, Al\"\nJo Cole Jr\n": "Ray|Cole Jr; Al|Cole III; Jo|Cole Jr []",
		"First,Last,Suffix\nRay,Cole,Jr.\nBo,Lind,\n":              "Ray|Cole Jr; Bo|Lind []",
		"Name\nJoris van der Molen\nMary Ann Reed\n":               "Joris|van der Molen; Mary Ann|Reed []",
		"Nombre;Apellido 1;Apellido 2\nAna María;Gil;Paz\n":        "Ana María|Gil Paz []",
		"First name,Middle name,Surname\nAnn,,Reed\nBo,Li,Lind\n":  both + `line 3: the column "Middle name"`,
		"First name,Surname,Known as\nAnn,Reed,Annie\n":            `Ann|Reed [line 2: the column "Known as" is not`,
		"First name,Surname,Parent name\nAnn,Reed,Mum\n":           "Ann|Reed []",
		"Name,First name,Surname\n\"Reed, Ann\",Ann,Reed\n":        "Ann|Reed []",
		"Name,Class\nAnn Reed,9b\nAnn Reed,9b\n":                   "Ann|Reed; Ann|Reed []",
	} {
		if got := names(text); !strings.HasPrefix(got, want) {
			t.Errorf("%q:\n got %s\nwant %s", text, got, want)
		}
	}
}

func TestARowIsAPupilOnlyOnEvidence(t *testing.T) {
	for rows, want := range map[string]string{
		"Name,Role\nAnn,Pupil\nBo,Head Teacher\nCy,head teacher": `[Ann] [Role is "Head Teacher": Bo, Cy]`,
		"Name,Role\nAnn,\nBo,Teacher":                            `[] [Role is empty: Ann]`,
		"Name,Role,Status\nAnn,Student,\nBo,Student,Graduated":   `[Ann] [Status is "Graduated": Bo]`,
		"Name,Role,Status\nAnn,Student,Active\nBo,Teacher,Away":  `[Ann] []`,
		"Name,Role,Status\nAnn,,Active\nBo,,Enrolled":            `[Ann Bo] []`,
		"Name,Active\nAnn,1\nBo,0\nCy,2":                         `[Ann] [Active is "2": Cy]`,
		"Name,Enroll_Status\nAnn,0\nBo,Active":                   `[Bo] [Enroll_Status is "0": Ann]`,
		"Name,Kind,Status\nAnn,Student,Active\nBo,Tutor,Active":  `[Ann] [Kind is "Tutor": Bo]`,
		"Name,Kind\nAnn,Student\nBo,Teacher\nCy,Parent":          `[Ann] []`,
		"Name,Kind,State\nAnn,Student,Active\nBo,Student,Left":   `[Ann] [State is "Left": Bo]`,
		"Name,State\nAnn,TX\nBo,NV":                              `[Ann Bo] []`,
		"Name,Suspended\nAnn,0\nBo,1\nCy,\nDi,May":               `[Ann Cy] [Suspended is "May": Di]`,
		"Name,ID\nAnn,1\nID,Name,Kind\n2,Bo,Pupil\n3,Cy,Teacher": `[Ann Bo] []`,
		"First,Last\nAnn,Reed\n0,0":                              `[Ann Reed] []`,
		"Name,Contact\nAnn,Parent\nBo,Guardian":                  `[Ann Bo] []`,
	} {
		list := fixture.Must(read(rows, textfile.Layout{}))
		if got := fmt.Sprint(slicex.Map(list.Pupils, Pupil.label), list.Unknowns); got != want {
			t.Errorf("%q:\n got %s\nwant %s", rows, got, want)
		}
	}
}

func TestAnAdmittedRowIsNotLostToItsRepeat(t *testing.T) {
	const rows = "Name,ID,Status\nAnn,1,Graduated\nAnn,1,Boarder\nBo,2,boarder\n"
	list := fixture.Must(Read(textfile.UTF8.Lines(strings.NewReader(rows), MaxRow), textfile.Layout{}))
	list = list.Admit([]Standing{list.Unknowns[1].Standing})
	const want = `[Ann Bo] [line 2: left out "Ann": Status is "Graduated"]`
	if got := fmt.Sprint(slicex.Map(list.Pupils, Pupil.label), list.Notes); got != want {
		t.Errorf("got %s", got)
	}
}

func TestWorkbooks(t *testing.T) {
	details := map[string]string{
		"numbers-as-floats.xlsx": "[1001 20260012]",
		"zeros-id.xlsx":          "[000123 000124 000125 000126]",
		"inactive.xlsx":          `left out "Ben Sample": Active is "FALSE"`,
		"error-cells.xlsx":       `line 3: left out "#N/A"`,
		"roles.csv":              `left out "Di Fox": Status is "Graduated"`,
		"html.xls":               "really HTML or XML; open it in a spreadsheet, and save it as .xlsx",
		"list.ods":               "OpenDocument file, such as .ods; save it as .xlsx",
		"unknown-headers.csv":    `1 "เลขที่", 2 "ชื่อ", 3 "นามสกุล"`,
	}
	for _, line := range strings.Split(strings.TrimSpace(fixture.Read(t, "testdata/workbooks.tsv")), "\n")[1:] {
		cells := strings.Split(line, "\t")
		list, err := read(fixture.Read(t, "testdata/workbooks/"+cells[0]), textfile.Layout{})
		if got := strings.Join(slicex.Map(list.Pupils, Pupil.label), "; "); got != cells[1] {
			t.Errorf("%s gives %q and %v", cells[0], got, err)
		}
		ids := slicex.Map(list.Pupils, func(p Pupil) string { return p.SchoolID })
		fixture.Contains(t, fmt.Sprint(ids, list.Notes, err), details[cells[0]])
	}
}

// merging returns a workbook of some rows, with one range of cells merged.
func merging(t *testing.T, rows, from, to string) string {
	book := excelize.NewFile()
	for i, row := range strings.Split(rows, "\n") {
		fixture.Check(t, book.SetSheetRow("Sheet1", fmt.Sprint("A", i+1), new(strings.Split(row, ","))))
	}
	fixture.Check(t, book.MergeCell("Sheet1", from, to))
	return fixture.Must(book.WriteToBuffer()).String()
}

func TestAMergedCellCountsWhereverItIsShown(t *testing.T) {
	for _, c := range []struct{ rows, from, to, want string }{
		{"Surname,First\nReed,Ann\n,Bo\n,Cy\nFox,Di", "A2", "A4", "Bo Reed=bo.reed Cy Reed=cy.reed Di Fox"},
		{"Name,Role,Status\nAnn,Pupil,Left\nBo,Pupil,\nCy,Pupil,", "C2", "C3", "[Cy=cy]"},
		{"Name,Status,\nAnn,Pupil,Left\nBo,Pupil,Active", "B1", "C1", "[Bo=bo]"},
		{"Name,Guardian\nAnn Reed,Mum\n,Dad", "A2", "A3", "line 3: the row has no name"},
		{"Student,,Sex\n1001,Ann Reed,F", "A1", "B1", "hold more than a name"},
	} {
		fixture.Contains(t, "["+logins(merging(t, c.rows, c.from, c.to), textfile.Layout{})+"]", c.want)
	}
}

func TestChosenColumnsUnderAMergedHeading(t *testing.T) {
	for _, text := range []string{"name=Student name", "first=2,surname=3"} {
		layout := textfile.Layout{Columns: fixture.Must(ParseColumns(text))}
		got := logins(fixture.Read(t, "testdata/workbooks/merged-header.xlsx"), layout)
		if got != "Ann Reed=ann.reed Bo Lind=bo.lind" {
			t.Errorf("%s: %s", text, got)
		}
	}
}

func TestALoginHasNoVowelMarks(t *testing.T) {
	for name, want := range map[string]string{
		"مُحَمَّد أَحْمَد": "محمد.أحمد",
		"שָׂרָה כֹּהֵן":    "שרה.כהן",
		"अनु":              "अनु",
	} {
		if got := LoginOf(name); got != want {
			t.Errorf("%s has the login %s, want %s", name, got, want)
		}
	}
}

func TestSchoolsExports(t *testing.T) {
	wantLogins := map[string]string{
		"oneroster-users.csv": "aprobe", "sds-apostrophe.csv": "aprobe ben.otest", "brightspace.csv": "areed blind",
	}
	cases := strings.Split(strings.TrimSpace(fixture.Read(t, "testdata/school-exports.tsv")), "\n")
	for _, line := range cases[1:] {
		cells := strings.Split(line, "\t")
		file, want := cells[0], cells[1]
		text := fixture.Read(t, "testdata/school-exports/"+file)
		list, err := read(text, textfile.Layout{})
		if file == "github-classroom.csv" { // whose column "name" is not the pupil's
			fixture.Contains(t, fmt.Sprint(err), `1 "identifier"`)
			list, err = read(text, textfile.Layout{Columns: fixture.Must(ParseColumns("name=1"))})
		}
		if err != nil {
			t.Fatalf("%s: %v", file, err)
		}
		list = fixture.Must(list.Match(nil, nil))
		var names, logins, made []string
		for _, pupil := range list.Pupils {
			names = append(names, pupil.FullName)
			logins = append(logins, pupil.Name)
			made = append(made, LoginOf(pupil.FullName))
		}
		wanted := cmp.Or(wantLogins[file], strings.Join(made, " "))
		if strings.Join(names, "; ") != want || strings.Join(logins, " ") != wanted {
			t.Errorf("%s gives %q with the logins %q", file, names, logins)
		}
		rows, _, err := readRows(fixture.Must(textfile.UTF8.Open(strings.NewReader(text), MaxRow, "")))
		fixture.Check(t, err)
		if unexplained := len(rows) - len(list.Pupils) - len(list.Notes); unexplained > 1 { // the header
			t.Errorf("%s: %d rows have no note among %v", file, unexplained, list.Notes)
		}
	}
}

func TestChosenColumns(t *testing.T) {
	const list = "Luokka 9B\nSukunimi,Etunimi\nTest,Ada\n"
	for _, text := range []string{"first=Etunimi,surname=sukunimi", "first=2,last=1", "2,1"} {
		columns, err := ParseColumns(text)
		if got := logins(list, textfile.Layout{Columns: columns}); err != nil || got != "Ada Test=ada.test" {
			t.Errorf("%s: %s, %v", text, got, err)
		}
	}
	turned := textfile.Layout{Columns: textfile.Columns{WholeName: {"2", "1"}}, NoHeader: true}
	if got := logins("Test,Ada\n", turned); got != "Ada Test=ada.test" {
		t.Errorf("with no header: %s", got)
	}
	if _, err := ParseColumns("age=3"); err == nil {
		t.Error("an unknown role was accepted")
	}
}

func FuzzLoginsAreValidAndDistinct(f *testing.F) {
	f.Add("Class 9B;;\n\nSurname;First name;Login\nO'Test;Zoë;\nO'Test;Zoe;\n")
	f.Add("a\n\"b, c\"\nİ-.-\n")
	f.Add("Name|ID|Email|Role\n,,,x\nA|1|a@b|student\n2. More\nName|Email\nA|a@b\n")
	f.Fuzz(func(t *testing.T, text string) {
		list, err := read(text, textfile.Layout{})
		taken := []accounts.Member{
			{Listing: accounts.Listing{Name: "a", FullName: "A"}},
			{Listing: accounts.Listing{Name: "a2", FullName: "A", SchoolID: "1"}},
		}
		if err != nil {
			return
		}
		if list, err = list.Match(taken, nil); err != nil {
			return
		}
		seen := map[string]bool{}
		for _, p := range list.Pupils {
			if accounts.CheckName(p.Name) != nil || seen[accounts.NameKey(p.Name)] {
				t.Fatal(list.Pupils)
			}
			seen[accounts.NameKey(p.Name)] = true
		}
	})
}
