package sandbox

import "golang.org/x/sys/unix"

const auditArch = unix.AUDIT_ARCH_AARCH64

// This architecture has none of the older calls.
var legacyHarmless, legacyFork []uint32

// openCalls open files.
var openCalls = []openCall{{unix.SYS_OPENAT, 2}}
