# What the line in .zshenv and .zshrc runs. It reconnects this shell to its terminal's session, or
# hands the terminal over to cyx, which starts this shell again.

# A line that is only in .zshrc comes after the person's .zshenv and .zprofile, which must not run
# twice. This writes out what they have done and the environment does not carry.
__cyx_state() {
  local __cyx_name __cyx_options="$(builtin setopt)"
  emulate -L zsh
  # A function that shares its name with an alias, as run-help does, could not be read back.
  builtin print 'builtin unsetopt aliases'
  builtin typeset -f
  for __cyx_name in ${(k)parameters}; do
    case $__cyx_name:$parameters[$__cyx_name] in
      (__cyx_*|ZSH_(ARGZERO|NAME|PATCHLEVEL|VERSION):*|TTY:*|*local*|*readonly*|*export*) ;;
      ((f|cd|man|)path:*|(HISTSIZE|SAVEHIST|PS[1-4]|RPS1|WORDCHARS):*) builtin typeset -p $__cyx_name ;;
      (*special*|*undefined*) ;;
      (*) builtin typeset -p $__cyx_name ;;
    esac
  done
  if builtin zmodload -e zsh/zle; then
    builtin zle -lL
    for __cyx_name in emacs viins vicmd; do builtin bindkey -LM $__cyx_name; done
    builtin bindkey -lL main
  fi
  builtin zstyle -L
  builtin hash -dL
  builtin alias -L
  builtin alias -sL
  builtin print 'builtin setopt aliases'
  for __cyx_name in ${(f)__cyx_options}; do
    [[ $__cyx_name == (interactive|login|monitor|shinstdin|zle) ]] || builtin print "builtin setopt $__cyx_name"
  done
}

if [[ -o interactive && -t 0 && -t 1 && -t 2 && -z ${ZSH_EXECUTION_STRING+set}${ZSH_SCRIPT+set}${__cyx_hooked-} ]]; then
  case $ZSH_EVAL_CONTEXT:${funcfiletrace[*]} in
    (toplevel*) __cyx_moment=later ;;
    (file:eval:*/.zshrc:*) __cyx_moment=zshrc ;;
    (*) __cyx_moment=start-up ;;
  esac
  builtin eval "$("$__cyx_exe" internal connect zsh $$ $__cyx_moment)"
  if [[ -n ${__cyx_new_folder-} ]]; then
    # A function cannot see the EXIT trap.
    if [[ -n ${__cyx_resumes-} ]]; then { builtin trap; __cyx_state } >|"$__cyx_new_folder/state" 2>/dev/null; fi
    # A terminal that starts zsh with its own ZDOTDIR has put the person's back by now. The outermost file shows the folder.
    if [[ -n ${__cyx_env_hidden-} && ${ZDOTDIR:-$HOME} == ("$HOME"|"${USER_ZDOTDIR-}") && ${funcfiletrace[-2]-} == /*/.zshenv:* ]]; then
      __cyx_first=${funcfiletrace[-2]%/.zshenv:*}
      [[ $__cyx_first -ef ${ZDOTDIR:-$HOME} ]] || builtin export ZDOTDIR=$__cyx_first
    fi
    exec "$__cyx_exe" internal take-over "$__cyx_new_folder"
  fi
fi
