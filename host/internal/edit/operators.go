package edit

import (
	"slices"

	"github.com/puzzlebox/puzzlebox/host/internal/syntax"
)

// An operator is one sort of edit.
type operator struct {
	name  string
	prior float64
	offer func(*proposer, *node)
	kinds []syntax.Kind // of the nodes that it is given
}

// The priors, and the factors below, were fitted to some hundreds of real fixes of up to 15 lines, with each author and
// problem counted once. A hit is an edit that is an author's whole fix or, for less credit, a part of it. The numbers
// are those of a Poisson regression of hits on proposals. Each is drawn to a first guess, as one more hit
// would draw it, which decides for the rare operators. They are scaled so that the likeliest edits come to about 1.
var operators = []operator{
	{"boundary", 0.64, changeSign(boundaries), binaries},
	{"direction", 0.093, changeSign(directions), binaries},
	{"equality", 0.089, changeSign(equalities), binaries},
	{"plus-minus", 0.044, changeSign(sums), signed},
	{"product", 0.019, changeSign(products), signed},
	{"floor-division", 1.8, changeSign(divisions), binaries},
	{"assignment", 0.12, changeSign(assignments), signed},
	{"idle-comparison", 0.3, assignInstead, only(syntax.Simple)},
	{"logic", 0.13, changeLogic, binaries},
	{"negation", 0.026, negate, values},
	{"drop-clause", 0.18, dropClause, binaries},
	{"drop-term", 0.05, dropTerm, signed},
	{"brackets", 0.38, regroup, binaries},
	{"off-by-one", 0.03, offByOne, values},
	{"modulo", 0.041, wrapAround, binaries},
	{"negative-division", 0.04, allowNegative, binaries},
	{"swap", 0.018, swapOperands, lists},
	{"directions", 0.051, reorderDirections, only(syntax.Collection)},
	{"deep-copy", 0.085, copyDeeply, values},
	{"number", 0.16, stepNumber, numbers},
	{"other-number", 0.027, otherNumber, numbers},
	{"number-to-variable", 0.011, nameNumber, numbers},
	{"number-to-value", 0.0024, computeNumber, numbers},
	{"code", 0.014, otherCode, binaries},
	{"amount", 0.0017, changeAmount, only(syntax.Simple)},
	{"exchange", 0.017, exchangeValues, only(syntax.Simple)},
	{"conversion", 0.03, convert, values},
	{"equals", 1, compareContents, binaries},
	{"limit", 0.091, raiseLimit, values},
	{"recursion-limit", 0.3, raiseRecursion, blocks},
	{"infinite-start", 0.1, startAtInfinity, only(syntax.Name, syntax.Declarator)},
	{"field", 0.013, otherField, only(syntax.Member)},
	{"function", 0.03, otherFunction, only(syntax.Call)},
	{"tie-break", 0.048, swapThroughout, only(syntax.If, syntax.Simple, syntax.Return, syntax.Function)},
	{"separator", 0.1, otherSeparator, only(syntax.String, syntax.Name, syntax.Call)},
	{"removal", 0.27, removeStatement, actions},
	{"jump", 0.17, otherJump, only(syntax.Break, syntax.Continue, syntax.Return)},
	{"missing-jump", 0.062, addJump, only(syntax.If)},
	{"if-to-while", 0.1, repeatBranch, only(syntax.If)},
	{"move", 0.038, moveStatement, actions},
	{"indentation", 0.041, reindent, actions},
	{"loop-order", 0.75, swapLoops, only(syntax.For, syntax.ForEach)},
	{"loop-shift", 0.046, shiftLoop, only(syntax.For, syntax.Call)},
	{"missing-mark", 0.015, addMark, only(syntax.If)},
	{"missing-reset", 0.013, addReset, bodies},
	{"missing-call", 0.22, addCall, only(syntax.Function)},
	{"missing-progress", 0.5, addProgress, only(syntax.While)},
	{"missing-print", 0.84, addPrint, blocks},
	{"missing-return", 0.71, addReturn, only(syntax.Function)},
	{"array-size", 0.17, enlargeArrays, blocks},
	{"wider-type", 0.43, widen, blocks},
	{"variable", 0.0072, otherVariable, only(syntax.Name)},
	{"clause", 0.0034, addClause, only(syntax.If, syntax.While, syntax.For)},
	{"guard", 0.002, addGuard, anyStatement},
	{"stop", 0.001, addStop, loops},
	{"condition", 0.0015, addCondition, only(syntax.Simple)},
	{"repetition", 0.013, repeatStatement, anyStatement},
}

const (
	// Like edits made together have this share of the prior of the least likely.
	twinsName, twinsPrior = "twins", 0.5
	// No search gets as far as an edit below this.
	leastPrior = 0.0001
	// worthABuild has the operators whose edits are kept even if they cannot be woven.
	worthABuild = "array-size wider-type"
)

// A sign is something that speaks for or against an edit. Several make a set of bits.
type sign uint32

const (
	usual    sign = 1 << iota // it is the commonest form of its operator
	likely                    // a test is the way round that its pattern has, or skips what is empty
	familiar                  // the program says the same elsewhere
	repeated                  // the program says elsewhere what the edit does away with
	borrowed                  // it copies a test or a statement as it stands
	alike                     // the two names are easily confused
	paired                    // the two are declared together, or used as often
	steady                    // both variables keep their first value, as sizes do
	nearby                    // what it brings in is at hand
	unused                    // the program lacks a use of what it brings in
	suspect                   // what it replaces looks like a slip
	stored                    // it changes the target of an assignment
	counting                  // it is in the head of a loop that counts
	deciding                  // it is in a condition
	indexing                  // it is a subscript
	listed                    // it is an item of a list
	edge                      // it starts or ends a body
	printing                  // the statement prints
	distant                   // what it brings in is neither fresh nor part of the statement
	adapted                   // it copies a test, with other subscripts
	compound                  // the test that it copies has several parts
	compared                  // it tests one variable against another
	contrary                  // it lets more cases go on, and not fewer
	leaving                   // it ends a loop, and not only a round
)

// factors has what each sign multiplies a prior by.
var factors = map[sign]float64{
	usual:    3.2,
	likely:   2.2,
	familiar: 6.1,
	repeated: 0.42,
	borrowed: 1.5,
	alike:    6.5,
	paired:   1.4,
	steady:   2.8,
	nearby:   0.89,
	unused:   3.9,
	suspect:  10,
	stored:   0.39,
	counting: 0.94,
	deciding: 0.96,
	indexing: 0.48,
	listed:   0.38,
	edge:     1.2,
	printing: 2.8,
	distant:  0.084,
	adapted:  3.9,
	compound: 0.32,
	compared: 0.17,
	contrary: 0.12,
	leaving:  0.34,
}

func (s sign) when(holds bool) sign {
	if holds {
		return s
	}
	return 0
}

func (s sign) factor() float64 {
	factor := 1.0
	for ; s != 0; s &= s - 1 {
		factor *= factors[s&-s]
	}
	return factor
}

func only(kinds ...syntax.Kind) []syntax.Kind { return kinds }

// The kinds of node that several operators are given.
var (
	binaries     = only(syntax.Binary)
	signed       = only(syntax.Binary, syntax.Assign, syntax.Unary, syntax.Postfix)
	numbers      = only(syntax.Number, syntax.Unary)
	values       = only(syntax.Name, syntax.Constant, syntax.Number, syntax.Unary, syntax.Binary, syntax.Call, syntax.Index, syntax.Member)
	lists        = only(syntax.Call, syntax.New, syntax.Collection, syntax.Index, syntax.Binary)
	blocks       = only(syntax.Block)
	loops        = only(syntax.While, syntax.DoWhile, syntax.For, syntax.ForEach)
	bodies       = slices.Concat(loops, only(syntax.Function))
	actions      = slices.Concat(loops, only(syntax.Simple, syntax.If, syntax.Return, syntax.Break, syntax.Continue))
	anyStatement = slices.Concat(actions, only(syntax.Declaration, syntax.Switch))
)
