- id: perl/module-missing
  when:
    output: '^\s*Can''t locate (?<file>[A-Z][\w/]*\.pm|local/lib\.pm|inc/Module/Install\.pm) in @INC'
    also: 'BEGIN failed|Compilation failed|@INC .* at \S+ line \d'
  let:
    module: file | stem | replace('/', '::')
    local: find_down(file) | first
    folder: (local[:-(file | length)] | sub('/$', '')) or '.'
  cause: The Perl module {{ module }} is not installed, or not on the module path.
  fixes:
    - if: local and 'PERL5LIB=' not in command.text
      run: "{{ command.env('PERL5LIB', [absolute(folder), env('PERL5LIB')] | select | join(':')) }}"
    - if: exists('cpanfile') and which('cpanm')
      otherwise: true
      run: cpanm --installdeps . && {{ command }}
    # Fedora's packages can be named by the module that they hold. Only the system's perl sees either kind.
    - if: output is not matching('perlbrew|plenv|conda|/usr/local/lib/perl5/site_perl/5')
      otherwise: true
      run: "{{ install(apt=dictionary('perl/debian-packages')[module] or none, dnf='perl(' ~ module ~ ')') }} && {{ command }}"
    - otherwise: true
      run: "{{ 'cpanm' if which('cpanm') else 'cpan' }} {{ package('cpan', module) }} && {{ command }}"
  examples:
    - &module-missing
      command: perl app.pl
      exit: 2
      source: captured, perl 5.36
      output: |
        Can't locate LWP/Fake.pm in @INC (you may need to install the LWP::Fake module) (@INC contains: /etc/perl).
        BEGIN failed--compilation aborted.
      fix: cpan LWP::Fake && perl app.pl
    - { <<: *module-missing, files: { lib/LWP/Fake.pm: '' }, fix: PERL5LIB=/home/dev/app/lib perl app.pl }
    - { <<: *module-missing, files: { cpanfile: '' }, programs: [cpanm], fix: cpanm --installdeps . && perl app.pl }
    - { <<: *module-missing, machine: [fedora], fix: sudo dnf install 'perl(LWP::Fake)' && perl app.pl }
    - <<: *module-missing
      output: |
        Can't locate XML/Parser.pm in @INC (you may need to install the XML::Parser module) (@INC contains: /etc/perl).
        BEGIN failed--compilation aborted.
      fix: sudo apt install libxml-parser-perl && perl app.pl
  near_misses:
    - command: sudo apt install jq
      exit: 100
      output: |
        debconf: (Can't locate Term/ReadLine.pm in @INC (you may need to install the Term::ReadLine module) at Readline.pm line 7.)
        E: Sub-process returned an error code

- id: perl/own-file-not-on-path
  when:
    output: '^Can''t locate (?<file>[\w/-]+\.pl) in @INC'
    if: is_file(file) and 'PERL5LIB=' not in command.text
  cause: Since Perl 5.26, require does not look in the current folder.
  fixes:
    - run: "{{ command.env('PERL5LIB', [cwd, env('PERL5LIB')] | select | join(':')) }}"
  examples:
    - command: perl a.pl
      exit: 2
      source: captured, perl 5.36
      output: "Can't locate b.pl in @INC (@INC contains: /etc/perl) at a.pl line 1."
      files: { b.pl: '' }
      fix: PERL5LIB=/home/dev/app perl a.pl
