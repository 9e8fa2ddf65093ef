# Packages that need a display or a browser.

- id: python/opencv-needs-libgl
  when:
    output: 'ImportError: (?:libGL\.so\.1|libgthread-2\.0\.so\.0|libglib-2\.0\.so\.0|libSM\.so\.6): cannot open shared object file'
    also:
      - cv2
  cause: opencv-python needs desktop libraries that servers and containers lack; the headless build does not.
  fixes:
    - run: "{{ install(apt='libgl1 libglib2.0-0', dnf='mesa-libGL') }} && {{ command }}"
    - if: env('VIRTUAL_ENV') and command.path is not matching('^/')
      run: '{{ python.pip }} uninstall -y opencv-python && {{ python.pip }} install --force-reinstall --no-deps opencv-python-headless && {{ command }}'
    - otherwise: true
      advice: Install the system's libGL and GLib, or replace opencv-python with opencv-python-headless.
  examples:
    - &opencv-needs-libgl
      command: python a.py
      source: documented, chenfei-wu/TaskMatrix#262
      output: |2
            import cv2
        ImportError: libGL.so.1: cannot open shared object file: No such file or directory
      programs: [pip]
      fix: sudo apt install libgl1 libglib2.0-0 && python a.py
    - <<: *opencv-needs-libgl
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      fix: sudo apt install libgl1 libglib2.0-0 && python a.py
      later_fixes: [pip uninstall -y opencv-python && pip install --force-reinstall --no-deps opencv-python-headless && python a.py]
    - <<: *opencv-needs-libgl
      machine: [alpine]
      fix: "Install the system's libGL and GLib, or replace opencv-python"

- id: python/opencv-without-windows
  when:
    output: 'The function is not implemented\. Rebuild the library with Windows, GTK\+ 2\.x or Cocoa support'
  cause: The headless build of OpenCV cannot open windows.
  fixes:
    - if: env('VIRTUAL_ENV') and command.path is not matching('^/')
      run: '{{ python.pip }} uninstall -y opencv-python-headless && {{ python.pip }} install --force-reinstall --no-deps opencv-python && {{ command }}'
    - otherwise: true
      advice: In the environment that it came from, run pip uninstall opencv-python-headless, then pip install --force-reinstall opencv-python.
  examples:
    - command: python a.py
      source: captured, opencv-python-headless 5.1
      output: |
        cv2.error: OpenCV(5.1.0) /io/opencv/modules/highgui/src/window.cpp:1256: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.
      programs: [pip]
      fix: run pip uninstall opencv-python-headless
    - command: python a.py
      source: captured, opencv-python-headless 5.1
      output: |
        cv2.error: OpenCV(5.1.0) /io/opencv/modules/highgui/src/window.cpp:1256: error: (-2:Unspecified error) The function is not implemented. Rebuild the library with Windows, GTK+ 2.x or Cocoa support.
      programs: [pip]
      env: { VIRTUAL_ENV: /home/dev/app/.venv }
      fix: pip uninstall -y opencv-python-headless && pip install --force-reinstall --no-deps opencv-python && python a.py

- id: python/plot-without-display
  when:
    output:
      - '(?s)matplotlib.*TclError: (?:no display name and no \$DISPLAY|couldn''t connect to display)'
      - 'Cannot load backend ''\w+'' which requires the ''\w+'' interactive framework'
  cause: Matplotlib wants a window, and there is no display.
  fixes:
    - run: "{{ command.env('MPLBACKEND', 'Agg') }}"
      advice: No window opens; save the figure with savefig.
  examples:
    - command: python plot.py
      source: captured, Matplotlib 3.11
      output: "ImportError: Cannot load backend 'TkAgg' which requires the 'tk' interactive framework, as 'headless' is currently running"
      fix: MPLBACKEND=Agg python plot.py
    - command: python a.py
      source: documented, CPython 3.11.7 source
      output: |2
          File "/home/dev/app/.venv/lib/python3.11/site-packages/matplotlib/backends/_backend_tk.py", line 1, in create_with_canvas
        _tkinter.TclError: no display name and no $DISPLAY environment variable
      fix: MPLBACKEND=Agg python a.py

- id: python/selenium-driver-missing
  when:
    output: "'(?:chromedriver|geckodriver)' executable needs to be in PATH"
  cause: This Selenium does not fetch its own browser driver; releases since 4.6 do.
  fixes:
    - run: "{{ python.upgrade('selenium') }} && {{ command }}"
  examples:
    - command: python scrape.py
      source: captured, Selenium 3.141
      output: |
        selenium.common.exceptions.WebDriverException: Message: 'geckodriver' executable needs to be in PATH.
      fix: python -m pip install --upgrade selenium && python scrape.py

- id: python/playwright-browser-missing
  when:
    output: 'playwright\._impl\.\S+: (?:BrowserType\.launch\w*: )?Executable doesn''t exist at \S*?/(?<browser>chromium|firefox|webkit)'
  cause: Playwright's browser has not been downloaded for this version.
  fixes:
    - run: '{{ python.interpreter }} -m playwright install {{ browser }} && {{ command }}'
  examples:
    - command: python a.py
      source: captured, Playwright 1.66
      output: 'playwright._impl._errors.Error: BrowserType.launch: Executable doesn''t exist at /home/dev/.cache/ms-playwright/chromium_headless_shell-1260/chrome-headless-shell-linux64/chrome-headless-shell'
      fix: python -m playwright install chromium && python a.py
