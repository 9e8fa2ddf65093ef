# Jupyter's commands and kernels.

- id: python/jupyter-command-missing
  when:
    output: 'Jupyter command `jupyter-(?<name>[\w-]+)` not found|Error executing Jupyter command ''(?<other>\w+)'''
  let:
    wanted: dictionary('python/jupyter-packages')[name or other]
  cause: That Jupyter command comes with the package {{ wanted }}.
  fixes:
    - run: '{{ python.install(wanted) }} && {{ python.retry }}'
  examples:
    - command: jupyter notebook
      source: captured, Jupyter core 5.9
      output: Jupyter command `jupyter-notebook` not found.
      fix: python3 -m pip install notebook && jupyter notebook

- id: python/jupyter-kernel-missing
  when:
    output: 'No such kernel named (?<name>[\w.-]+)'
  cause: No Jupyter kernel is registered as {{ name }}.
  fixes:
    - run: '{{ python.pip }} install ipykernel && {{ python.interpreter }} -m ipykernel install --user --name {{ name }} && {{ command }}'
  examples:
    - command: jupyter execute a.ipynb
      source: captured, jupyter_client 8.10
      output: 'jupyter_client.kernelspec.NoSuchKernel: No such kernel named ml'
      programs: [pip]
      fix: python3 -m pip install ipykernel && python3 -m ipykernel install --user --name ml && jupyter execute a.ipynb

- id: python/jupyter-as-root
  when:
    output: 'Running as root is not recommended\. Use --allow-root to bypass'
  cause: Jupyter refuses to run as root.
  fixes:
    - run: '{{ command.unsudo() }}'
    - otherwise: true
      advice: Run it as an ordinary user. Inside a container, --allow-root lets it start, and every notebook then runs as root.
  examples:
    - &jupyter-as-root
      command: jupyter server
      source: captured, Jupyter Server 2.21
      output: |
        [C 2026-12-26 16:24:12.211 ServerApp] Running as root is not recommended. Use --allow-root to bypass.
      fix: '--allow-root lets it start'
    - <<: *jupyter-as-root
      command: sudo jupyter server
      fix: jupyter server

- id: python/notebook-pdf-needs-tex
  when:
    output: (?<name>xelatex) not found on PATH|Pandoc wasn't found
  cause: Converting a notebook to PDF needs Pandoc and XeLaTeX.
  fixes:
    - run: "{{ install(apt='texlive-xetex texlive-fonts-recommended texlive-plain-generic', brew='mactex-no-gui') if name else install('pandoc') }} && {{ command }}"
    - otherwise: true
      advice: Install them, or convert with --to html.
  examples:
    - &notebook-pdf-needs-tex
      command: jupyter nbconvert --to pdf a.ipynb
      source: documented, nbconvert 7.18.0 source
      output: 'OSError: xelatex not found on PATH, if you have not installed xelatex you may need to do so.'
      fix: sudo apt install texlive-xetex texlive-fonts-recommended texlive-plain-generic && jupyter nbconvert --to pdf a.ipynb
    - <<: *notebook-pdf-needs-tex
      machine: [fedora]
      fix: 'Install them, or convert with --to html.'
