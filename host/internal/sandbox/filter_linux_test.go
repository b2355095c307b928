package sandbox

import (
	"testing"

	"golang.org/x/sys/unix"
)

type call struct {
	arch, number uint32
	args         [12]uint32 // the low and the high half of each
}

// execute runs a filter as the kernel would.
func execute(t *testing.T, program []unix.SockFilter, c call) uint32 {
	var a, x, memory uint32
	for at := 0; ; at++ {
		switch in := program[at]; in.Code {
		case unix.BPF_RET | unix.BPF_K:
			return in.K
		case unix.BPF_ALU | unix.BPF_AND | unix.BPF_K:
			a &= in.K
		case unix.BPF_ALU | unix.BPF_RSH | unix.BPF_K:
			a >>= in.K
		case unix.BPF_ALU | unix.BPF_RSH | unix.BPF_X:
			a >>= x
		case unix.BPF_LDX | unix.BPF_IMM:
			x = in.K
		case unix.BPF_MISC | unix.BPF_TAX:
			x = a
		case unix.BPF_STX:
			memory = x
		case unix.BPF_LD | unix.BPF_MEM:
			a = memory
		case unix.BPF_LD | unix.BPF_W | unix.BPF_ABS:
			switch in.K {
			case numberOffset:
				a = c.number
			case archOffset:
				a = c.arch
			default:
				a = c.args[(in.K-argsOffset)/4]
			}
		case unix.BPF_JMP | unix.BPF_JEQ | unix.BPF_K, unix.BPF_JMP | unix.BPF_JSET | unix.BPF_K:
			if testsBits := in.Code&unix.BPF_JSET != 0; testsBits && a&in.K != 0 || !testsBits && a == in.K {
				at += int(in.Jt)
			} else {
				at += int(in.Jf)
			}
		default:
			t.Fatalf("unknown instruction %+v", in)
		}
	}
}

// decide reads a rule directly.
func decide(r *rule, c call) uint32 {
	for len(r.values) > 0 {
		arg, next := c.args[2*r.arg], r.otherwise
		if r.high {
			arg = c.args[2*r.arg+1]
		}
		if r.mask != 0 {
			arg &= r.mask
		}
		for _, v := range r.values {
			if v == arg {
				next = r.then
			}
		}
		r = next
	}
	return r.action
}

func TestFilterMatchesPolicy(t *testing.T) {
	const x32 = 0x40000000
	values := []uint32{0, 1, 2, 5, 8, 15, unix.O_TRUNC, unix.CLONE_THREAD, unix.CLONE_THREAD | unix.CLONE_NEWUSER, unix.TIOCINQ}
	for _, r := range []role{{}, {serve: true}, {small: true}, {fork: true, small: true}} {
		calls := policy(r)
		program, _ := compileFilter(calls)
		if len(program) > 255 {
			t.Fatalf("%d instructions are too many for a jump", len(program))
		}
		for number := range uint32(600) {
			want := calls[number]
			if want == nil {
				want = unknown
			}
			for _, first := range values {
				for _, rest := range values {
					c := call{auditArch, number, [12]uint32{first, 0, rest, first, rest, 0, rest}}
					if got := execute(t, program, c); got != decide(want, c) {
						t.Fatalf("%+v: got %#x, want %#x", c, got, decide(want, c))
					}
				}
			}
			if execute(t, program, call{arch: auditArch, number: number | x32}) != unknown.action ||
				execute(t, program, call{arch: unix.AUDIT_ARCH_I386, number: number}) != unknown.action {
				t.Fatalf("call %d of a foreign ABI gets through", number)
			}
		}
	}
}
