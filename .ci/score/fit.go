package main

import (
	"fmt"
	"io"
	"maps"
	"regexp"
	"slices"
	"strconv"
)

// evidenceLine matches what a hunt logs of each finding.
var evidenceLine = regexp.MustCompile(`evidence: kind=(\S+) line=([1-9]\d*) strength=(\S+)`)

// An evidence is the sum of a program's findings' strengths by kind: on all lines but a fix's, and on the faulty ones.
type evidence struct{ all, faulty map[string]float64 }

func evidenceOf(r row) evidence {
	e := evidence{map[string]float64{}, map[string]float64{}}
	for _, match := range evidenceLine.FindAllStringSubmatch(r.Log, -1) {
		line, _ := strconv.Atoi(match[2])
		strength, _ := strconv.ParseFloat(match[3], 64)
		if r.report.Fix != nil && line == r.report.Lines[0] {
			continue
		}
		if e.all[match[1]] += strength; r.isRight(line) {
			e.faulty[match[1]] += strength
		}
	}
	return e
}

// fitWeights returns the weight of each kind of finding under which the faulty lines are likeliest, if a line is
// drawn in proportion to its score. It is expectation-maximisation, with one imagined hit that draws a rare kind towards 1.
func fitWeights(rows []row) map[string]float64 {
	const rounds = 500
	const chanceAll, chanceFaulty = 1, 0.02 // the score that all lines, and the faulty ones, have with no finding
	var programs []evidence
	weights := map[string]float64{}
	for _, r := range rows {
		if r.report.Fix != nil && r.firstIsRight() { // a fix comes first whatever the weights are
			continue
		}
		programs = append(programs, evidenceOf(r))
		for kind := range programs[len(programs)-1].all {
			weights[kind] = 1
		}
	}
	for range rounds {
		hits, exposure := map[string]float64{}, map[string]float64{}
		for _, e := range programs {
			all, faulty := chanceAll+weighted(e.all, weights), chanceFaulty+weighted(e.faulty, weights)
			for kind := range e.all {
				hits[kind] += weights[kind] * e.faulty[kind] / faulty
				exposure[kind] += e.all[kind] / all
			}
		}
		for kind := range weights {
			weights[kind] = (hits[kind] + 1) / (exposure[kind] + 1)
		}
	}
	return weights
}

func weighted(strengths, weights map[string]float64) (sum float64) {
	for kind, strength := range strengths {
		sum += weights[kind] * strength
	}
	return sum
}

func printWeights(w io.Writer, weights map[string]float64) {
	fmt.Fprint(w, "\n| kind | weight |\n|---|---|\n")
	for _, kind := range slices.Sorted(maps.Keys(weights)) {
		fmt.Fprintf(w, "| %s | %.2g |\n", kind, weights[kind])
	}
}
