//! The system calls that would lead out of a sandbox. Each fails with "Operation not permitted".

use std::collections::BTreeMap;

use anyhow::Result;
use nix::libc;
use seccompiler::SeccompCmpOp::{Eq, MaskedEq, Ne};
use seccompiler::{
    BpfProgram, SeccompAction, SeccompCmpArgLen, SeccompCmpOp, SeccompCondition, SeccompFilter, SeccompRule,
    sock_filter,
};

/// The kernel's keyrings hold secrets, and io_uring makes sockets without a system call.
const ALWAYS: &[i64] = &[
    libc::SYS_keyctl,
    libc::SYS_add_key,
    libc::SYS_request_key,
    libc::SYS_io_uring_setup,
    libc::SYS_bpf,
    libc::SYS_perf_event_open,
    libc::SYS_syslog,
];

/// Without namespaces: signals, IPC and scheduling would reach other programs, and Landlock does not cover a file's
/// mode, owner, times or attributes.
const WITHOUT_NAMESPACES: &[i64] = &[
    libc::SYS_kill,
    libc::SYS_tkill,
    libc::SYS_tgkill,
    libc::SYS_rt_sigqueueinfo,
    libc::SYS_rt_tgsigqueueinfo,
    libc::SYS_pidfd_send_signal,
    libc::SYS_setpriority,
    libc::SYS_ioprio_set,
    libc::SYS_sched_setscheduler,
    libc::SYS_sched_setparam,
    libc::SYS_sched_setattr,
    libc::SYS_shmget,
    libc::SYS_shmat,
    libc::SYS_shmctl,
    libc::SYS_msgget,
    libc::SYS_msgsnd,
    libc::SYS_msgrcv,
    libc::SYS_msgctl,
    libc::SYS_semget,
    libc::SYS_semop,
    libc::SYS_semtimedop,
    libc::SYS_semctl,
    libc::SYS_mq_open,
    libc::SYS_mq_unlink,
    libc::SYS_fchmod,
    libc::SYS_fchmodat,
    libc::SYS_fchown,
    libc::SYS_fchownat,
    libc::SYS_utimensat,
    libc::SYS_setxattr,
    libc::SYS_lsetxattr,
    libc::SYS_fsetxattr,
    libc::SYS_removexattr,
    libc::SYS_lremovexattr,
    libc::SYS_fremovexattr,
    // fchmodat2, setxattrat, removexattrat and file_setattr, which have the same numbers on every processor.
    452,
    463,
    466,
    469,
];

/// The older forms of those, which ARM never had.
#[cfg(target_arch = "x86_64")]
const OLD_FORMS: &[i64] =
    &[libc::SYS_chmod, libc::SYS_chown, libc::SYS_lchown, libc::SYS_utime, libc::SYS_utimes, libc::SYS_futimesat];
#[cfg(not(target_arch = "x86_64"))]
const OLD_FORMS: &[i64] = &[];

/// FIOSETOWN and SIOCSPGRP direct signals; FS_IOC_SETFLAGS and FS_IOC_FSSETXATTR work on a file that is open for reading.
const IOCTLS_WITHOUT_NAMESPACES: [i32; 4] = [0x8901, 0x8902, 0x4008_6602, 0x401c_5820];
const F_SETOWN_EX: i32 = 15;
const SOCKET_TYPE_MASK: u64 = 0xf;
/// On x86-64, every call has a second number with this bit, for 32-bit pointers.
const X32_BIT: u32 = 0x4000_0000;

/// Holds when every condition does. Each is an argument's place, a comparison and a value.
fn rule(conditions: impl IntoIterator<Item = (u8, SeccompCmpOp, i32)>) -> Result<SeccompRule> {
    let condition = |(place, comparison, value): (_, _, i32)| {
        SeccompCondition::new(place, SeccompCmpArgLen::Dword, comparison, value.cast_unsigned().into())
    };
    Ok(SeccompRule::new(conditions.into_iter().map(condition).collect::<Result<_, _>>()?)?)
}

fn any_of(place: u8, values: impl IntoIterator<Item = i32>) -> Result<Vec<SeccompRule>> {
    values.into_iter().map(|value| rule([(place, Eq, value)])).collect()
}

pub(super) fn install(has_network: bool, has_namespaces: bool) -> Result<()> {
    let mut denied: BTreeMap<_, _> = ALWAYS.iter().map(|&call| (call, Vec::new())).collect();
    // A Unix socket reaches another program through any path that can be seen, even a read-only one.
    let other_family = rule([libc::AF_INET, libc::AF_INET6, libc::AF_NETLINK].map(|family| (0, Ne, family)))?;
    denied.insert(libc::SYS_socket, if has_network || has_namespaces { vec![other_family] } else { Vec::new() });
    // One end of a pair of datagram sockets can still send to any address.
    let datagrams = [libc::SOCK_DGRAM, libc::SOCK_RAW].map(|kind| rule([(1, MaskedEq(SOCKET_TYPE_MASK), kind)]));
    denied.insert(libc::SYS_socketpair, datagrams.into_iter().collect::<Result<_>>()?);
    if !has_namespaces {
        denied.extend(WITHOUT_NAMESPACES.iter().chain(OLD_FORMS).map(|&call| (call, Vec::new())));
        denied.insert(libc::SYS_ioctl, any_of(1, IOCTLS_WITHOUT_NAMESPACES)?);
        denied.insert(libc::SYS_fcntl, any_of(1, [libc::F_SETOWN, F_SETOWN_EX])?);
        for call in [libc::SYS_prlimit64, libc::SYS_sched_setaffinity] {
            denied.insert(call, vec![rule([(0, Ne, 0)])?]);
        }
    }
    let refusal = SeccompAction::Errno(libc::EPERM.cast_unsigned());
    let filter = SeccompFilter::new(denied, SeccompAction::Allow, refusal.clone(), std::env::consts::ARCH.try_into()?)?;
    let instruction = |code: u32, jf, k| sock_filter { code: code as u16, jt: 0, jf, k };
    let mut program = vec![
        instruction(libc::BPF_LD | libc::BPF_W | libc::BPF_ABS, 0, 0),
        instruction(libc::BPF_JMP | libc::BPF_JGE | libc::BPF_K, 1, X32_BIT),
        instruction(libc::BPF_RET | libc::BPF_K, 0, refusal.into()),
    ];
    program.extend(BpfProgram::try_from(filter)?);
    Ok(seccompiler::apply_filter(&program)?)
}
