//go:build linux

package e2e

import (
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"syscall"
	"testing"
)

type importedPupil struct {
	Name, Login string
	Password    *string
	Created     bool
}

func decode[T any](t testing.TB, text string) (value T) {
	t.Helper()
	check(t, json.Unmarshal([]byte(text), &value))
	return value
}

func TestEveryClassListGivesFiveAccountsThatSignIn(t *testing.T) {
	t.Parallel()
	folder, err := filepath.Abs(projectRoot + "/testdata/classes")
	check(t, err)
	made := []string{"lea.sample", "lea.sample2", "jose.maria.ejemplo", "zoe.otest", "иван.пример"}
	for file, logins := range map[string][]string{
		"one-column.txt": made, "surname-comma-first.csv": made, "title-semicolons.csv": made,
		"logins-given.tsv": {"pupil0", "pupil1", "pupil2", "pupil3", "pupil4"},
	} {
		u := newClass(t)
		contains(t, u.admin("import", filepath.Join(folder, file), "--dry-run"), logins...)
		pupils := decode[[]importedPupil](t, u.admin("import", filepath.Join(folder, file), "--json"))
		if len(pupils) != 5 || pupils[3].Name != "Zoë O'Test" {
			t.Fatalf("%s: %+v", file, pupils)
		}
		for i, p := range pupils {
			if p.Login != logins[i] || !p.Created {
				t.Fatalf("%s: %+v", file, p)
			}
			u.login(p.Login, *p.Password)
		}
	}
}

func TestASecondImportMakesOnlyTheLateJoiners(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	first := decode[[]importedPupil](t, u.admin("import", u.write("class.txt", "Ada Test\n"), "--json"))
	list := u.write("class.txt", "=1+1\nAda Test\n<b>x</b>\n")
	table := u.admin("import", list, "--csv", "--slips", "slips.html", "--address", "10.0.0.1:8080")
	contains(t, table, "name,login,password,created\n'=1+1,1.1,", "\nAda Test,ada.test,,false\n")
	u.login("ada.test", *first[0].Password)

	slips := read(t, u.home+"/slips.html")
	contains(t, slips, "&lt;b&gt;x&lt;/b&gt;", "10.0.0.1:8080")
	lacks(t, slips, "ada.test")
	checkMode(t, 0o600, u.home+"/slips.html")
}

func TestAFailedImportLeavesNothingBehind(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	u.write("class.txt", "Ada Test\nBo Test\n")
	u.write("bad.csv", "Name,ID\nAda Test,1\n,2\n")
	u.write("taken.html", "mine")
	for line, cause := range map[string]string{
		"bad.csv --slips slips.html":              "line 3",
		"class.txt --slips slips.html >/dev/full": "no space left",
		"class.txt --slips taken.html":            "never overwrite",
		"class.txt --slips nowhere/slips.html":    "no such file",
	} {
		r := u.shell("breaker admin import " + line)
		expect(t, r, 1, cause)
		expect(t, r, 1, "no account was made")
	}
	u.write("long.txt", strings.Repeat("Ada Test\n", 5000)) // minutes of real hashes
	u.released().login("admin", adminPassword)
	long := u.released().sit("admin", "import", "long.txt", "--slips", "slips.html")
	long.await("passwords done")
	check(t, long.command.Process.Signal(syscall.SIGINT))
	long.leave(130)

	contains(t, u.admin("players"), "No players")
	if _, err := os.Stat(u.home + "/slips.html"); err == nil || read(t, u.home+"/taken.html") != "mine" {
		t.Error("slips were left, or a file was overwritten")
	}
}

func TestAPausedImportLocksNothingAndAKilledOneCanBeRunAgain(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	var list strings.Builder
	for i := range 25 { // whose table is more than the pipe holds
		fmt.Fprintf(&list, "Pupil %s %d\n", strings.Repeat("é", 150), i)
	}
	u.write("class.csv", "Name\n"+list.String())
	unread, stdout, err := os.Pipe()
	check(t, err)
	defer unread.Close()
	_, _, _ = syscall.Syscall(syscall.SYS_FCNTL, stdout.Fd(), syscall.F_SETPIPE_SZ, 4096)
	paused := u.command(binary, "admin", "import", "class.csv", "--slips", "slips.html", "--csv")
	paused.Stdout = stdout
	check(t, paused.Start())
	_, err = unread.Read(make([]byte, 1))
	check(t, err)

	u.must(password, "account", "create", "meanwhile", "--password-stdin")
	check(t, paused.Process.Kill())
	_ = paused.Wait()
	lacks(t, u.admin("players"), "pupil")
	if left, _ := filepath.Glob(u.home + "/slips*"); len(left) > 0 {
		t.Errorf("the kill left %v", left)
	}
	u.admin("import", "class.csv", "--slips", "slips.html")
}

func TestSlipsCanGoToAFolderThatCannotBeListed(t *testing.T) {
	t.Parallel()
	u := newUser(t)
	u.write("class.txt", "Ada Test\n")
	command := u.command("sh", "-c", `mkdir -m 300 box && echo 'a long secret' >pw &&
		breaker admin init --password-stdin <pw &&
			breaker admin import class.txt --slips box/s.html --password-stdin <pw
		code=$?; chmod 700 box; ls -A box; exit $code`)
	if os.Geteuid() == 0 { // who can list any folder
		const nobody = 65534
		for _, path := range []string{filepath.Dir(binary), filepath.Dir(u.home), u.home, u.home + "/class.txt"} {
			check(t, os.Chmod(path, 0o777))
		}
		command.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: nobody, Gid: nobody}}
	}
	r := u.finish(command, "")
	expect(t, r, 0, "Made 1 account")
	if !strings.HasSuffix(r.stdout, "\ns.html\n") {
		t.Errorf("the folder holds:\n%s", r.stdout)
	}
}

type standing struct {
	Player                     string
	Rank, Played, Won, Guesses int
}

func TestAClassTakesAChallengeTogether(t *testing.T) {
	t.Parallel()
	const players, rounds = 30, 3
	words := []string{"ant", "bee", "cow", "dog", "elk"}
	u := newClass(t)
	farm := u.write("farm.txt", strings.Join(words, "\n"))
	u.admin("challenge", "create", "farm", "--rounds", strconv.Itoa(rounds), "--words", farm)
	games := together(u, players, func(i int, u *user) result {
		name := fmt.Sprint("pupil", i)
		u.must(password, "account", "create", name, "--password-stdin")
		u.login(name, password)
		// An answer to the wrong question is asked again, so these fit every round.
		tried := slices.Concat(words[i%5:], words[:i%5])[:1+i%4]
		played := u.run(strings.Repeat(strings.Join(tried, "\n")+"\nquit\ny\n", rounds), "play", "--challenge", "farm")
		expect(t, u.run("ant\n", "play", "--challenge", "farm"), 1, "every round")
		return played
	})

	want := map[string]standing{}
	sets := map[string]bool{}
	for i, game := range games {
		s, secrets := standing{Player: fmt.Sprint("pupil", i)}, []string{}
		for _, round := range strings.Split(game.stdout, "Challenge farm")[1:] {
			var secret string
			var guesses int
			_, ending, _ := strings.Cut(round, "The password was ")
			_, err := fmt.Sscanf(ending, "%q.\n%d", &secret, &guesses)
			check(t, err)
			s.Played, secrets = s.Played+1, append(secrets, secret)
			if strings.Contains(round, "Correct!") {
				s.Won, s.Guesses = s.Won+1, s.Guesses+guesses
			}
		}
		want[s.Player] = s
		slices.Sort(secrets)
		sets[fmt.Sprint(secrets)] = true
	}
	if len(sets) < 2 {
		t.Errorf("everyone had the passwords %v", sets)
	}
	board := decode[[]standing](t, u.must(adminPassword, "leaderboard", "farm", "--json", "--password-stdin"))
	inOrder := slices.IsSortedFunc(board, func(a, b standing) int { return (b.Won-a.Won)*100 + a.Guesses - b.Guesses })
	if len(board) != players || !inOrder || board[0].Rank != 1 {
		t.Errorf("the leaderboard is %v", board)
	}
	for _, s := range board {
		if s.Rank = 0; s != want[s.Player] || s.Played != rounds {
			t.Errorf("got %+v, want %+v", s, want[s.Player])
		}
	}
}

func TestTheWatchedLeaderboardOutlivesTheSignIn(t *testing.T) {
	t.Parallel()
	u := newClass(t, "alice")
	projector := u.sit("leaderboard", "--watch")
	projector.answer("Admin password", adminPassword+enter)
	projector.await("Nobody has played")
	execute(t, u.store, "DELETE FROM sessions")
	u.login("alice", password)
	u.must("water\n", "play", "--daily")
	projector.answer("1 alice", ctrlC) // a refresh may come while she is still playing, with no place
	contains(t, projector.leave(130), "1 alice")
}

func TestADoubtfulImportAsksOrChangesNothing(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	u.admin("import", u.write("class.csv", "Name,ID\nLea Sample,1\nBo Test,2\n"))
	u.write("class.csv", "Name,ID\nLea Probe,1\nCy Test,2\nDi Test,3\n")
	refusal := u.run("lea.sample\n", "admin", "import", "class.csv")
	expect(t, refusal, 1, `line 2: "Lea Probe" may be lea.sample, "Lea Sample" (the same ID, but another name)`)
	contains(t, refusal.stderr, `line 3: "Cy Test"`, "no account was made", "--yes")
	lacks(t, u.admin("players"), "di.test")
	contains(t, u.admin("import", "class.csv", "--yes", "--dry-run", "--csv"), ",lea.probe,", ",cy.test,")

	s := u.sit("admin", "import", "class.csv")
	s.answer(`Who is "Lea Probe"?`, "lea.sample"+enter)
	s.answer(`Who is "Cy Test"?`, enter)
	contains(t, s.leave(0), "Made 2 accounts")
	contains(t, u.admin("import", "class.csv", "--csv"), "Lea Probe,lea.sample,,false", "Cy Test,cy.test,,false")
}

func TestAnUnknownRoleIsAskedAboutOnce(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	u.write("class.csv", "Name,Role\nAnn Reed,Student\nBo Lind,Head Teacher\nCy Noor,Prefect\nDi Fox,Prefect\n")
	refusal := u.run("2\n", "admin", "import", "class.csv")
	expect(t, refusal, 1, `Role is "Prefect": Cy Noor, Di Fox`)
	contains(t, refusal.stderr, "no account was made", "--yes", "all the same")
	lacks(t, u.admin("players"), "ann.reed")

	cautious := u.run("", "admin", "import", "class.csv", "--yes", "--csv")
	expect(t, cautious, 0, `line 3: left out "Bo Lind": Role is "Head Teacher"`)
	contains(t, cautious.stderr, "all the same", "Made 1 account")

	s := u.sit("admin", "import", "class.csv")
	s.answer("Which of these are pupils?", "Prefect "+enter)
	contains(t, s.leave(0), "Made 2 accounts")
	lacks(t, u.admin("players"), "bo.lind")
}

func TestEveryReaderOfAWorkbookSaysWhatItLeftOut(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	u.write("two.xlsx", read(t, projectRoot+"/testdata/workbooks/other-sheet.xlsx"))
	for _, line := range []string{"admin import", "pwgen --batch", "check </dev/null --words", "solve --words"} {
		contains(t, u.shell("breaker "+line+" two.xlsx").stderr, `"9b" was read. The workbook also has "9a".`)
	}
	contains(t, u.admin("import", "two.xlsx", "--sheet", "9a", "--csv"), "ann.reed")
	expect(t, u.run("", "admin", "import", "two.xlsx", "--sheet", "9c"), 1, `only "9a", "9b"`)
	expect(t, u.run("Ann Reed\n", "admin", "import", "-", "--sheet", "9a"), 1, "no sheets")
}

func TestATableOfTooManyColumnsIsRefused(t *testing.T) {
	t.Parallel()
	u := newClass(t)
	u.login("admin", adminPassword)
	padding := strings.Repeat(",", 16_000) + "\n"
	u.write("wide.csv", "name,url,username,password"+padding+strings.Repeat("Ada Test,a,b,c"+padding, 100))
	expect(t, u.run("", "admin", "import", "wide.csv"), 1, "line 1: it has more than the limit of 1000 columns")
	expect(t, u.run("", "audit", "wide.csv"), 1, "the limit of 1000 columns")
}
