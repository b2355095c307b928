#include "go_asm.h"
#include "textflag.h"

#define SYS_clone	56
#define SYS_exit_group	231

// func vfork(first *step) (pid int)
TEXT ·vfork(SB), NOSPLIT, $0-16
	MOVQ	first+0(FP), BX
	MOVQ	$const_vforkFlags, DI
	XORL	SI, SI
	MOVL	$SYS_clone, AX
	SYSCALL
	TESTQ	AX, AX
	JZ	child
	MOVQ	AX, pid+8(FP)
	RET

child:
	MOVQ	step_trap(BX), AX
	MOVQ	(step_args+0)(BX), DI
	MOVQ	(step_args+8)(BX), SI
	MOVQ	(step_args+16)(BX), DX
	MOVQ	(step_args+24)(BX), R10
	XORL	R8, R8
	SYSCALL
	MOVQ	step_result(BX), CX
	MOVL	AX, (CX)
	ADDQ	$step__size, BX
	TESTQ	AX, AX
	JNS	child

failed:
	MOVL	$127, DI
	MOVL	$SYS_exit_group, AX
	SYSCALL
	JMP	failed
