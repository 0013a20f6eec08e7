package roster

import (
	"regexp"
	"slices"
	"strings"
	"sync"
	"unicode"

	"github.com/breaker/breaker/internal/textfile"
)

type role = textfile.Role

// What a column can hold, by the names that [ParseColumns] takes.
const (
	WholeName role = "name"
	FirstName role = "first"
	Surname   role = "surname"
	Login     role = "login"
	SchoolID  role = "id"
	Email     role = "email"

	prefix        role = "prefix" // of a surname, as in "van der"
	secondSurname role = "second surname"
	suffix        role = "suffix" // as in "Jr"

	position    role = "position"     // pupil, teacher or guardian
	state       role = "state"        // such as active or withdrawn
	enabled     role = "enabled"      // yes or no
	disabled    role = "disabled"     // no or yes
	likelyState role = "likely state" // by its cells, and not by its heading
)

var nameRoles = []role{WholeName, FirstName, Surname, Login}

// A vocabulary is words between spaces, as [LowerLettersOnly] leaves them.
type vocabulary string

func (v vocabulary) has(text string) bool {
	return slices.Contains(strings.Fields(string(v)), LowerLettersOnly(text))
}

// occursIn also finds a word within a longer text, as in "Initial password".
func (v vocabulary) occursIn(text string) bool {
	letters := LowerLettersOnly(text)
	isInText := func(word string) bool { return strings.Contains(letters, word) }
	return slices.ContainsFunc(strings.Fields(string(v)), isInText)
}

// headings holds the headers that schools use.
var headings = map[role]vocabulary{
	Login: `login loginname username user benutzer benutzername anmeldename identifiant nomdutilisateur usuario
		nombredeusuario nomeutente utilizador gebruikersnaam inlognaam nazwauzytkownika логин`,
	WholeName: `lastfirst sortablename adisoyadi adsoyad adsoyadi ogrenciadisoyadi nomprenom namevorname
		name names fullname displayname student students pupil pupils learner learners schuler schulerin
		schulername nom nomcomplet eleve eleves nombre nombrecompleto alumno alumnos estudiante nome nomecompleto alunno
		studente aluno naam volledigenaam leerling uczen imieinazwisko фио ученик 姓名 学生姓名 學生姓名 氏名 名前
		이름 성명 الاسم שם ονοματεπώνυμο`,
	FirstName: `first firstname firstnames forename forenames givenname vorname vornamen rufname prenom prenoms
		primeironome nomeproprio voornaam roepnaam imie imiona имя`,
	prefix: `tussenvoegsel tussenvoegsels tussenv voorvoegsel voorvoegsels namenszusatz
		vorsatzwort surnameprefix`,
	secondSurname: `apellidomaterno segundoapellido secondsurname secondlastname segoncognom`,
	suffix:        `suffix namesuffix generation generationsuffix`,
	Surname: `apellidopaterno primerapellido primercognom soyadi soyad
		surname last lastname familyname longname langname nachname familienname nomdefamille apellido apellidos
		cognome sobrenome apelido achternaam nazwisko фамилия`,
	SchoolID: `id orgdefinedid userid idnumber sourcedid studentnumber pupilnumber admissionnumber adno upn
		schulerid schulernummer matricule matricula matricola leerlingnummer 学号 學號`,
	Email: `email emailaddress mail emailadresse mailadresse courriel correo correoelectronico emailadres
		adresemail`,
	position: `role roles userrole courserole usertype persontype rolle funktion rol ruolo fonction`,
	state:    `status userstatus accountstatus enrollmentstatus enrolmentstatus enrollstatus statut estatus`,
	enabled:  `enabled enableduser accountenabled active isactive enrolled aktiv actif activo`,
	disabled: `disabled suspended inactive withdrawn left archived deleted`,
}

const (
	rowLabels vocabulary = `date duedate points pointspossible maxpoints total average classaverage datum punkte
		moglichepunkte summe durchschnitt pointspossibles moyenne fecha puntos puntosposibles promedio punti punten`
	placeholders vocabulary = `na none null unknown`
	passwords    vocabulary = `password passcode pwd passwort kennwort motdepasse contrasena senha wachtwoord haslo
		пароль 密码`
)

// qualifiers may stand before a heading. Of two columns with one role, the higher
// is taken: the name that a pupil goes by, and the school's own ID.
var qualifiers = map[string]int{
	"legal": 1,
	"":      2, "student": 2, "students": 2, "pupil": 2, "pupils": 2,
	"preferred": 3, "sis": 3,
}

// roleOf returns "" for a header that names none.
func roleOf(heading string) (r role, preference int) {
	if note := strings.IndexAny(heading, "(["); note >= 0 {
		heading = heading[:note]
	}
	if ordinal := numberedSurname().FindStringSubmatch(plain(heading)); ordinal != nil {
		return map[string]role{"1": Surname, "2": secondSurname}[ordinal[1]+ordinal[2]], qualifiers[""]
	}
	if strings.ContainsFunc(heading, unicode.IsDigit) { // pupil0 is a login, not a header
		return "", 0
	}
	key := LowerLettersOnly(heading)
	for qualifier, preference := range qualifiers {
		rest, isQualified := strings.CutPrefix(key, qualifier)
		if r, known := headingRoles()[rest]; known && isQualified {
			return r, preference
		}
	}
	return "", 0
}

// numberedSurname finds "Apellido 2" and "2º apellido".
var numberedSurname = lazyRegexp(`^(?:apellido[ _]?([12])|([12])\S* apellido)$`)

var headingRoles = sync.OnceValue(func() map[string]role { return byWord(headings) })

// byWord turns a table of vocabularies round, so that a word can be looked up.
func byWord[K comparable](table map[K]vocabulary) map[string]K {
	keys := map[string]K{}
	for key, words := range table {
		for word := range strings.FieldsSeq(string(words)) {
			keys[word] = key
		}
	}
	return keys
}

// rolesIn returns the columns of each role that a row names.
func rolesIn(cells []string) map[role][]int {
	columns := map[role][]int{}
	best := map[role]int{}
	for i, cell := range cells {
		r, preference := roleOf(cell)
		takesOne := r == SchoolID || r == Email
		switch {
		case preference > best[r]:
			columns[r] = []int{i}
			best[r] = preference
		case r != "" && preference == best[r] && !takesOne:
			columns[r] = append(columns[r], i)
		}
	}
	return columns
}

// wordsOf returns the runs of letters, in lower case and without accents.
func wordsOf(text string) []string {
	return strings.FieldsFunc(plain(text), func(r rune) bool { return !unicode.IsLetter(r) })
}

// LowerLettersOnly returns the letters of a text, in lower case and without accents.
func LowerLettersOnly(text string) string { return strings.Join(wordsOf(text), "") }

// titleWord finds a word that titles have, and few names.
var titleWord = lazyRegexp(`\b(class|year|grade|group|form|period|room|term|total|list|roster|register|` +
	`students|pupils|teacher|school|printed|page|` +
	`klasse|klassenliste|classe|liste|clase|curso|grupo|lista|turma|klas|groep|klasa)\b`)

// titleMark finds what no name has: "9B", "Printed: Monday" or a comment.
var titleMark = lazyRegexp(`^\d+ ?\pL?$|:( |$)|^#`)

// lazyRegexp compiles a pattern at its first use, so that other commands start no slower.
func lazyRegexp(pattern string) func() *regexp.Regexp {
	return sync.OnceValue(func() *regexp.Regexp { return regexp.MustCompile(pattern) })
}

// surelyTitle is for any row: a pupil may be called Page, but not Page 2.
func surelyTitle(text string) bool {
	isNumberedTitle := titleWord().MatchString(plain(text)) && strings.ContainsFunc(text, unicode.IsDigit)
	return isNumberedTitle || titleMark().MatchString(text) || isGroupHeading(text)
}

// maybeTitle reports whether the first line of a list stands out from the rest.
func maybeTitle(first string, rest []string) bool {
	isWord := func(text string) bool {
		return !strings.ContainsFunc(text, func(r rune) bool { return !unicode.IsLetter(r) })
	}
	isNumbered := func(text string) bool {
		return strings.ContainsFunc(text, unicode.IsDigit) && strings.ContainsFunc(text, unicode.IsLetter)
	}
	alone := func(is func(string) bool) bool { return len(rest) > 1 && is(first) && !slices.ContainsFunc(rest, is) }
	return titleWord().MatchString(plain(first)) || alone(isWord) || alone(isNumbered)
}
