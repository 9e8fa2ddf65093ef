# shellcheck shell=bash disable=SC1090,SC1091,SC2154
# Starts a wrapped bash: reads what the bare shell would have read, then adds the hooks.
#   __cyx_how    rc, login or posix
#   __cyx_rc     the file that --rcfile named, if any
#   __cyx_env    the ENV that bash was given, if any

# A login bash ignores --rcfile, so cyx starts it in POSIX mode, which reads only the file that ENV
# names. kitty and Ghostty do the same, and leave that mode by themselves.
if [[ $__cyx_how != rc ]]; then
  if [[ ${__cyx_env+set} ]]; then ENV=$__cyx_env; else builtin unset ENV; fi
fi
if [[ $__cyx_how == login ]]; then
  builtin set +o posix
  builtin shopt -u inherit_errexit
  [[ ${HISTFILE-} == ~/.sh_history ]] && HISTFILE=~/.bash_history
fi

# Older versions cannot mark where a command starts, and run bare.
((BASH_VERSINFO[0] * 100 + BASH_VERSINFO[1] >= 404)) && __cyx_hooked=1

case $__cyx_how in
  rc)
    [[ -e ${__cyx_rc:=~/.bashrc} ]] && builtin source "$__cyx_rc"
    ;;
  login)
    [[ -e /etc/profile ]] && builtin source /etc/profile
    if [[ -e ~/.bash_profile ]]; then
      builtin source ~/.bash_profile
    elif [[ -e ~/.bash_login ]]; then
      builtin source ~/.bash_login
    elif [[ -e ~/.profile ]]; then
      builtin source ~/.profile
    fi
    ;;
  posix)
    # bash expands ENV as it does a prompt.
    [[ -e ${ENV@P} ]] && builtin source "${ENV@P}"
    ;;
esac

if [[ ${__cyx_hooked-} ]]; then __cyx_install; fi
