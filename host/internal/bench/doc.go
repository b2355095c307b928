// Package bench measures the built product as a whole, each figure beside a
// baseline from the same run. It has only tests: "make bench" runs them.
package bench
