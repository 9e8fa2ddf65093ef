# Ends the .zshenv of the ZDOTDIR that cyx starts zsh with: steps aside for the person's own files.
#   __cyx_how        `resume` after a shell that has read the files before .zshrc
#   __cyx_zdotdir    the person's own ZDOTDIR, if they have one

__cyx_restore_zdotdir() {
  if (( ${+__cyx_zdotdir} )); then ZDOTDIR=$__cyx_zdotdir; else builtin unset ZDOTDIR; fi
}

if [[ $__cyx_how != resume ]]; then
  __cyx_restore_zdotdir
  if [[ -r ${ZDOTDIR:-$HOME}/.zshenv ]]; then builtin source "${ZDOTDIR:-$HOME}/.zshenv"; fi
elif [[ -o login ]]; then
  # The shell before this one has read the profiles. Skip to cyx's .zprofile, which resumes.
  builtin unsetopt global_rcs
else
  builtin source "$__cyx_folder/.zprofile"
fi
