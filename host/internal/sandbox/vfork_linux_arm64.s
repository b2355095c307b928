#include "go_asm.h"
#include "textflag.h"

#define SYS_clone	220
#define SYS_exit_group	94

// func vfork(first *step) (pid int)
TEXT ·vfork(SB), NOSPLIT, $0-16
	MOVD	first+0(FP), R19
	MOVD	$const_vforkFlags, R0
	MOVD	ZR, R1
	MOVD	$SYS_clone, R8
	SVC
	CBZ	R0, child
	MOVD	R0, pid+8(FP)
	RET

child:
	MOVD	step_trap(R19), R8
	MOVD	(step_args+0)(R19), R0
	MOVD	(step_args+8)(R19), R1
	MOVD	(step_args+16)(R19), R2
	MOVD	(step_args+24)(R19), R3
	MOVD	ZR, R4
	SVC
	MOVD	step_result(R19), R9
	MOVW	R0, (R9)
	ADD	$step__size, R19
	TBZ	$63, R0, child

failed:
	MOVD	$127, R0
	MOVD	$SYS_exit_group, R8
	SVC
	B	failed
