package edit

import (
	"strings"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// A dialect is how a language spells what all of them can say. The formats are those of package fmt.
type dialect struct {
	and, or, not  string
	yes, no, null string
	end           string // of a simple statement
	nothing       string // the statement that does nothing
	when          string // a format of a condition and a statement; a tab is one level of indentation
	infinity      string // more than any count, and safe to add to itself
	print         string // a format of a number
	wide          string // the type of 64 bits, if the usual one has fewer
	clear         string // a format of a table, which sets it all to zero
	isEmpty       string // the call that asks that of a collection
	takers        []string
	// copies are formats of a table, and of the type of its cells, by its number of dimensions.
	copies map[int]string
}

const bracesWhen = "if (%s) %s"

var dialects = map[syntax.Language]dialect{
	syntax.Python: {
		and: "and", or: "or", not: "not ", yes: "True", no: "False", null: "None", nothing: "pass", when: "if %s:\n\t%s",
		infinity: "10**9", print: "print(%s)", takers: []string{"popleft", "pop"},
		copies: map[int]string{1: "%[1]s[:]", 2: "[row[:] for row in %[1]s]", 3: "[[cell[:] for cell in row] for row in %[1]s]"},
	},
	syntax.Java: {
		and: "&&", or: "||", not: "!", yes: "true", no: "false", null: "null", end: ";", nothing: "{}", when: bracesWhen,
		infinity: "1000000000", print: "System.out.println(%s)", wide: "long", isEmpty: ".isEmpty()", takers: []string{"poll"},
		copies: map[int]string{1: "%[1]s.clone()", 2: "java.util.Arrays.stream(%[1]s).map(%[2]s[]::clone).toArray(%[2]s[][]::new)"},
	},
	syntax.CXX: {
		and: "&&", or: "||", not: "!", yes: "true", no: "false", end: ";", nothing: "{}", when: bracesWhen,
		infinity: "1000000000", print: "std::cout << %s", wide: "long long", clear: "memset(%[1]s, 0, sizeof(%[1]s))",
		isEmpty: ".empty()", takers: []string{"pop"},
	},
	syntax.C: {
		and: "&&", or: "||", not: "!", yes: "1", no: "0", end: ";", nothing: "{}", when: bracesWhen,
		infinity: "1000000000", print: `printf("%%d\n", %s)`, wide: "long long", clear: "memset(%[1]s, 0, sizeof(%[1]s))",
	},
}

// The names by which the languages' libraries do things.
const (
	printers = "print pprint println printf puts putchar cout write"
	openers  = "open freopen fopen ifstream ofstream File FileInputStream FileOutputStream FileReader FileWriter"
	readers  = "input readline readLine read nextInt nextLong next nextLine nextToken scanf cin getline stdin"
	peekers  = "front back top peek peekFirst peekLast getFirst getLast element get"
	adders   = "append appendleft push push_back push_front emplace emplace_back add addFirst addLast offer offerFirst offerLast put insert"
	takers   = "pop popleft poll pollFirst pollLast remove removeFirst removeLast"
	askers   = "empty isEmpty size length count find end contains containsKey"
)

// among reports whether a word is one of some that spaces part.
func among(word, words string) bool {
	for w := range strings.SplitSeq(words, " ") {
		if w == word {
			return true
		}
	}
	return false
}
