//go:build linux && (amd64 || arm64)

package sandbox

import (
	"maps"
	"slices"
	"sync"

	"golang.org/x/sys/unix"
)

// A rule decides a system call: by action if it has no values, or else by
// whether one half of an argument, under mask, is one of them.
type rule struct {
	action          uint32
	arg, mask       uint32 // a zero mask keeps every bit
	high            bool   // the half
	values          []uint32
	then, otherwise *rule
}

var (
	allow   = &rule{action: unix.SECCOMP_RET_ALLOW}
	refuse  = &rule{action: unix.SECCOMP_RET_ERRNO | uint32(unix.EPERM)}
	unknown = &rule{action: unix.SECCOMP_RET_ERRNO | uint32(unix.ENOSYS)}
	// ownProcess wants the caller's id, which the child fills in after the fork.
	ownProcess = &rule{values: []uint32{0}, then: allow, otherwise: refuse}
)

func fail(errno unix.Errno) *rule { return &rule{action: unix.SECCOMP_RET_ERRNO | uint32(errno)} }

// only allows a call when an argument has one of the values.
func only(arg uint32, values ...uint32) *rule {
	return &rule{arg: arg, values: values, then: allow, otherwise: refuse}
}

// Offsets in the kernel's struct seccomp_data.
const numberOffset, archOffset, argsOffset = 0, 4, 16

// filters holds a compiled filter for each role that has been needed.
var filters sync.Map

// filterFor returns a copy of a role's filter, for the child to write its id in.
func filterFor(r role) (program []unix.SockFilter, pidAt int) {
	type compiled struct {
		program []unix.SockFilter
		pidAt   int
	}
	f, ok := filters.Load(r)
	if !ok {
		program, pidAt := compileFilter(policy(r))
		f, _ = filters.LoadOrStore(r, compiled{program, pidAt})
	}
	return slices.Clone(f.(compiled).program), f.(compiled).pidAt
}

// compileFilter turns a policy into a BPF program. It returns with it
// the index of the instruction that needs the process's id.
//
// The kernel compiles the program anew for every process, which is the dearest part of
// confining it. So it is kept short: a call that is simply allowed is one bit in a table.
func compileFilter(calls map[uint32]*rule) (program []unix.SockFilter, pidAt int) {
	a := assembler{placed: map[*rule]label{}}
	pid := a.rule(ownProcess) - 1
	numbers, allowed := slices.Sorted(maps.Keys(calls)), map[uint32]uint32{}
	for _, n := range numbers {
		if a.rule(calls[n]); calls[n] == allow {
			allowed[n/32] |= 1 << (n % 32)
		}
	}
	next := a.rule(unknown)
	for _, n := range numbers {
		if calls[n] != allow {
			next = a.jump(unix.BPF_JEQ, n, a.rule(calls[n]), next)
		}
	}
	a.table(allowed, a.load(numberOffset))
	native := a.load(numberOffset)
	a.jump(unix.BPF_JEQ, auditArch, native, a.rule(unknown))
	a.load(archOffset)
	slices.Reverse(a.code)
	return a.code, len(a.code) - 1 - int(pid)
}

// An assembler writes a program from its end to its start. BPF only jumps
// forward, so every target is then in place before the jump to it.
type assembler struct {
	code   []unix.SockFilter
	placed map[*rule]label
}

// A label counts instructions from the end of the program.
type label int

func (a *assembler) emit(code uint16, k uint32) label {
	a.code = append(a.code, unix.SockFilter{Code: code, K: k})
	return label(len(a.code) - 1)
}

func (a *assembler) load(offset uint32) label {
	return a.emit(unix.BPF_LD|unix.BPF_W|unix.BPF_ABS, offset)
}

// jump reaches 255 instructions at most. A test keeps every policy shorter than that.
func (a *assembler) jump(test uint16, k uint32, then, otherwise label) label {
	at := a.emit(unix.BPF_JMP|test|unix.BPF_K, k)
	a.code[at].Jt, a.code[at].Jf = uint8(at-then-1), uint8(at-otherwise-1)
	return at
}

// table allows the call whose number has been loaded if its bit is set in some words,
// each of which has 32 calls. It comes first, since the kernel tries a new program on every
// call number, and gives up at the first shift.
func (a *assembler) table(words map[uint32]uint32, otherwise label) {
	a.jump(unix.BPF_JSET, 1, a.rule(allow), otherwise)
	a.emit(unix.BPF_ALU|unix.BPF_RSH|unix.BPF_X, 0) // the word, by the call's place in it
	a.emit(unix.BPF_LD|unix.BPF_MEM, 0)
	a.emit(unix.BPF_MISC|unix.BPF_TAX, 0)
	a.emit(unix.BPF_ALU|unix.BPF_AND|unix.BPF_K, 31)
	a.load(numberOffset)
	testBit, next := a.emit(unix.BPF_STX, 0), otherwise
	for _, index := range slices.Backward(slices.Sorted(maps.Keys(words))) {
		a.jump(unix.BPF_JEQ, index, testBit, next)
		next = a.emit(unix.BPF_LDX|unix.BPF_IMM, words[index])
	}
	a.emit(unix.BPF_ALU|unix.BPF_RSH|unix.BPF_K, 5)
}

func (a *assembler) rule(r *rule) label {
	if at, ok := a.placed[r]; ok {
		return at
	}
	if len(r.values) == 0 {
		a.placed[r] = a.emit(unix.BPF_RET|unix.BPF_K, r.action)
		return a.placed[r]
	}
	then, next := a.rule(r.then), a.rule(r.otherwise)
	for _, v := range r.values {
		next = a.jump(unix.BPF_JEQ, v, then, next)
	}
	if r.mask != 0 {
		a.emit(unix.BPF_ALU|unix.BPF_AND|unix.BPF_K, r.mask)
	}
	offset := argsOffset + 8*r.arg
	if r.high {
		offset += 4
	}
	a.placed[r] = a.load(offset)
	return a.placed[r]
}
