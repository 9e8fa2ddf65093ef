# Failures that must get no banner: bugs in the person's own code, findings, answers, and text that only
# quotes an error. Output with no `source` is model-written in the tool's usual form; the keys are those of an example.

# A known error in a test's name, its captured output, its source or an assertion, or one that make ignored
- command: pytest -q
  source: captured, pytest 9.2.0
  output: |
    F                                                              [100%]
    ============================== FAILURES ==============================
    ______________________________ test_sum ______________________________

        def test_sum():
            print("ModuleNotFoundError: No module named 'yaml'")
    >       assert 1 + 1 == 3
    E       assert (1 + 1) == 3

    test_a.py:3: AssertionError
    ------------------------ Captured stdout call ------------------------
    ModuleNotFoundError: No module named 'yaml'
    ====================== short test summary info =======================
    FAILED test_a.py::test_sum - assert (1 + 1) == 3
    1 failed in 0.09s
- command: pytest -q
  source: captured, pytest 9.2.0
  output: |
    FF                                                             [100%]
    ============================== FAILURES ==============================
    _____________________________ test_text ______________________________

        def test_text():
    >       with pytest.raises(OSError, match="denied"):
    E       AssertionError: Regex pattern did not match.
    E         Expected regex: 'denied'
    E         Actual message: 'x'

    test_a.py:3: AssertionError
    ____________________________ test_message ____________________________

        def test_message():
            got = "ModuleNotFoundError: No module named 'yaml'"
    >       assert got == "ok"
    E       assert "ModuleNotFou... named 'yaml'" == 'ok'
    E
    E         - ok
    E         + ModuleNotFoundError: No module named 'yaml'

    test_a.py:7: AssertionError
    ====================== short test summary info =======================
    FAILED test_a.py::test_text - AssertionError: Regex pattern did not...
    FAILED test_a.py::test_message - assert "ModuleNotFou... named 'yam...
    2 failed in 0.08s
- command: python3 -m unittest
  source: captured, Python 3.11 unittest
  output: |
    sh: 1: jq: not found
    F
    ======================================================================
    FAIL: test_sum (test_a.T.test_sum)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "/home/dev/app/test_a.py", line 5, in test_sum
        self.assertEqual(1 + 1, 3)
    AssertionError: 2 != 3

    ----------------------------------------------------------------------
    Ran 1 test in 0.010s

    FAILED (failures=1)
- command: npx jest
  source: captured, jest 29.7.0
  output: |2
      console.error
        Error: listen EADDRINUSE: address already in use :::3000

          1 |
        > 2 | it('survives Error: listen EADDRINUSE: address already in use :::3000', () => { console.error('Error: listen EADDRINUSE: address already in use :::3000') })
            |                                                                                         ^
          3 | it('adds', () => { expect(1 + 1).toBe(3) })
          4 |

          at Object.error (a.test.js:2:89)

    FAIL ./a.test.js
      ✓ survives Error: listen EADDRINUSE: address already in use :::3000 (38 ms)
      ✕ adds (11 ms)

      ● adds

        expect(received).toBe(expected) // Object.is equality

        Expected: 3
        Received: 2

          1 |
          2 | it('survives Error: listen EADDRINUSE: address already in use :::3000', () => { console.error('Error: listen EADDRINUSE: address already in use :::3000') })
        > 3 | it('adds', () => { expect(1 + 1).toBe(3) })
            |                                  ^
          4 |

          at Object.toBe (a.test.js:3:34)

    Test Suites: 1 failed, 1 total
    Tests:       1 failed, 1 passed, 2 total
    Snapshots:   0 total
    Time:        1.118 s
    Ran all test suites.
- command: npx vitest run
  source: captured, vitest 2.1.9
  output: |2
     RUN  v2.1.9 /home/dev/app

    stderr | a.test.js > survives Error: listen EADDRINUSE: address already in use :::3000
    Error: listen EADDRINUSE: address already in use :::3000

     ❯ a.test.js (2 tests | 1 failed) 32ms
       × adds 25ms
         → expected 2 to be 3 // Object.is equality

    ⎯⎯⎯⎯⎯⎯⎯ Failed Tests 1 ⎯⎯⎯⎯⎯⎯⎯

     FAIL  a.test.js > adds
    AssertionError: expected 2 to be 3 // Object.is equality

    - Expected
    + Received

    - 3
    + 2

     ❯ a.test.js:3:34
          1| import { it, expect } from 'vitest'
          2| it('survives Error: listen EADDRINUSE: address already in use :::3000'…
          3| it('adds', () => { expect(1 + 1).toBe(3) })
           |                                  ^
          4|

    ⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯⎯[1/1]⎯

     Test Files  1 failed (1)
          Tests  1 failed | 1 passed (2)
       Start at  16:34:27
       Duration  1.21s (transform 202ms, setup 0ms, collect 79ms, tests 32ms, environment 0ms, prepare 311ms)
- command: npx mocha
  source: captured, mocha 10.8.2
  output: |
    Error: listen EADDRINUSE: address already in use :::3000
      ✔ survives Error: listen EADDRINUSE: address already in use :::3000
      1) adds

      1 passing (10ms)
      1 failing

      1) adds:

          AssertionError [ERR_ASSERTION]: 2 == 3
          + expected - actual

          -2
          +3

          at Context.<anonymous> (test/a.js:3:38)
- command: node --test --test-reporter=spec
  source: captured, Node.js 20
  output: |
    Error: listen EADDRINUSE: address already in use :::3000
    ✔ survives Error: listen EADDRINUSE: address already in use :::3000 (12.096732ms)
    ✖ adds (1.376873ms)
      AssertionError [ERR_ASSERTION]: 2 == 3
          at TestContext.<anonymous> (/home/dev/app/a.test.js:3:38)
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 2,
        expected: 3,
        operator: '=='
      }

    ℹ tests 2
    ℹ suites 0
    ℹ pass 1
    ℹ fail 1
    ℹ cancelled 0
    ℹ skipped 0
    ℹ todo 0
    ℹ duration_ms 409.726099

    ✖ failing tests:

    test at a.test.js:3:1
    ✖ adds (1.376873ms)
      AssertionError [ERR_ASSERTION]: 2 == 3
          at TestContext.<anonymous> (/home/dev/app/a.test.js:3:38)
        generatedMessage: true,
        code: 'ERR_ASSERTION',
        actual: 2,
        expected: 3,
        operator: '=='
      }
- command: cargo test -q --lib
  exit: 101
  source: captured, cargo 1.95
  output: |
    running 1 test
    sum --- FAILED

    failures:

    ---- sum stdout ----
    sh: 1: jq: not found

    thread 'sum' (1212) panicked at src/lib.rs:4:5:
    assertion `left == right` failed
      left: "No space left on device (os error 28)"
     right: "ok"
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace


    failures:
        sum

    test result: FAILED. 0 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out; finished in 0.01s

    error: test failed, to rerun pass `--lib`
- command: make
  exit: 2
  source: captured, GNU make 4.3
  output: |
    make: wget2: No such file or directory
    make: [Makefile:2: all] Error 127 (ignored)
    make: *** [Makefile:3: all] Error 1

# Failed tests
- command: pytest -q
  output: |
    >       assert total([1, 2]) == 4
    E       assert 3 == 4
    FAILED tests/test_cart.py::test_total - assert 3 == 4
    1 failed, 12 passed in 0.21s
- command: pytest tests/test_errors.py
  output: |
    >       assert "No module named 'yaml'" in str(caught.value)
    E       assert "No module named 'yaml'" in 'plugin failed'
    FAILED tests/test_errors.py::test_message
- command: pytest
  output: |
    E       AssertionError: assert 'Permission denied' == 'No space left on device'
    E         - No space left on device
    E         + Permission denied
    =========================== 1 failed in 0.08s ===========================
- command: python -m unittest
  output: |
    FAIL: test_retry (test_client.ClientTest.test_retry)
    AssertionError: 'Connection refused' != 'timed out'
    FAILED (failures=1)
- command: npm test
  output: |
    FAIL src/server.test.js
      ● reports a busy port
        expect(received).toBe(expected) // Object.is equality
        Expected: "listen EADDRINUSE: address already in use :::3000"
        Received: undefined
    Tests:       1 failed, 8 passed, 9 total
- command: npx vitest run
  output: |
    FAIL  src/load.test.ts > load > names the module
    AssertionError: expected 'boom' to contain "Cannot find module 'left-pad'"
     Test Files  1 failed (1)
- command: node --test
  output: |
    not ok 1 - adds
      error: |-
        Expected values to be strictly equal:
        3 !== 4
      code: 'ERR_ASSERTION'
- command: cargo test
  exit: 101
  output: |
    thread 'tests::parses' panicked at src/lib.rs:12:9:
    assertion `left == right` failed
      left: 1
     right: 2
    note: run with `RUST_BACKTRACE=1` environment variable to display a backtrace
    test result: FAILED. 3 passed; 1 failed; 0 ignored; 0 measured; 0 filtered out
    error: test failed, to rerun pass `--lib`
- command: go test ./...
  output: |
    --- FAIL: TestDial (0.00s)
        dial_test.go:21: got "ok", want "dial tcp 127.0.0.1:5432: connect: connection refused"
    FAIL
    FAIL	example.com/app	0.004s
- command: mvn test
  output: |
    [ERROR] Failures:
    [ERROR]   CartTest.total:18 expected: <4> but was: <3>
    [ERROR] Tests run: 5, Failures: 1, Errors: 0, Skipped: 0
    [INFO] BUILD FAILURE
    [ERROR] Failed to execute goal org.apache.maven.plugins:maven-surefire-plugin:3.2.5:test (default-test) on project app: There are test failures.
    [ERROR] To see the full stack trace of the errors, re-run Maven with the -e switch.
    [ERROR] Re-run Maven using the -X switch to enable full debug logging.
- command: ./gradlew test
  output: |
    CartTest > total() FAILED
        org.opentest4j.AssertionFailedError at CartTest.java:18
    FAILURE: Build failed with an exception.
    * What went wrong:
    Execution failed for task ':test'.
    > There were failing tests. See the report at: file:///home/dev/app/build/reports/tests/test/index.html
    * Try:
    > Run with --scan to get full insights.
- command: bundle exec rspec
  output: |
    Failure/Error: expect(cart.total).to eq(4)
      expected: 4
           got: 3
    Failed examples:
    rspec ./spec/cart_spec.rb:7 # Cart adds up
- command: vendor/bin/phpunit
  output: |
    Failed asserting that 3 matches expected 4.
    FAILURES!
    Tests: 4, Assertions: 4, Failures: 1.
- command: dotnet test
  output: |
    Assert.Equal() Failure: Values differ
    Failed!  - Failed:     1, Passed:     3, Skipped:     0, Total:     4
- command: make test
  exit: 2
  output: |
    cart_test: cart_test.c:9: main: Assertion `total == 4' failed.
    make: *** [Makefile:8: test] Aborted (core dumped)

# Bugs at run time
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nZeroDivisionError: division by zero" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\n    row['name']\nKeyError: 'name'" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nNameError: name 'totl' is not defined. Did you mean: 'total'?" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nAttributeError: 'NoneType' object has no attribute 'split'" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in <module>\nTypeError: unsupported operand type(s) for +: 'int' and 'str'" }
- { command: python3 a.py, output: "  File \"a.py\", line 2\n    if x = 1:\n       ^^^^^\nSyntaxError: invalid syntax. Maybe you meant '==' or ':=' instead of '='?" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 3, in walk\nRecursionError: maximum recursion depth exceeded" }
- { command: python3 a.py, output: "Traceback (most recent call last):\n  File \"a.py\", line 9, in <module>\n    raise ValueError('git said: fatal: not a git repository')\nValueError: bad input" }
- { command: node a.js, output: "TypeError: Cannot read properties of undefined (reading 'map')\n    at render (/home/dev/app/a.js:4:15)\n\nNode.js v20.11.0" }
- { command: node a.js, output: "ReferenceError: totl is not defined\n    at Object.<anonymous> (/home/dev/app/a.js:2:1)" }
- { command: node a.js, output: "/home/dev/app/a.js:3\n});\n ^\n\nSyntaxError: Unexpected token ')'" }
- { command: ruby a.rb, output: "a.rb:3:in `<main>': undefined method `nmae' for nil:NilClass (NoMethodError)\nDid you mean?  name" }
- { command: php a.php, exit: 255, output: "PHP Fatal error:  Uncaught DivisionByZeroError: Division by zero in /home/dev/app/a.php:3" }
- { command: java App, output: "Exception in thread \"main\" java.lang.NullPointerException\n\tat App.main(App.java:5)" }
- { command: go run ., output: "panic: runtime error: index out of range [3] with length 3\n\ngoroutine 1 [running]:\nmain.main()\nexit status 2" }
- { command: cargo run, exit: 101, output: "thread 'main' panicked at src/main.rs:4:5:\ncalled `Option::unwrap()` on a `None` value\nnote: run with `RUST_BACKTRACE=1` environment variable to display a backtrace" }
- { command: ./a.out, exit: 139, output: "Segmentation fault (core dumped)" }
- { command: psql -c 'selct 1', output: "ERROR:  syntax error at or near \"selct\"\nLINE 1: selct 1" }
- { command: psql -f seed.sql, exit: 3, output: "psql:seed.sql:4: ERROR:  duplicate key value violates unique constraint \"users_pkey\"" }

# Compile and type errors
- command: cargo build
  exit: 101
  output: |
    error[E0308]: mismatched types
     --> src/main.rs:2:18
    help: try using a conversion method
    For more information about this error, try `rustc --explain E0308`.
    error: could not compile `app` (bin "app") due to 1 previous error
- command: cargo check
  exit: 101
  output: |
    warning: unused import: `std::fs`
    error[E0382]: borrow of moved value: `name`
    help: consider cloning the value if the performance cost is acceptable
    warning: `app` (bin "app") generated 1 warning (run `cargo fix --bin "app"` to apply 1 suggestion)
    error: could not compile `app` (bin "app") due to 1 previous error
- { command: gcc a.c, output: "a.c:4:5: error: expected ';' before 'return'" }
- { command: gcc a.c, output: "a.c:4:12: error: 'cuont' undeclared (first use in this function); did you mean 'count'?" }
- { command: make, exit: 2, output: "a.cpp:7:9: error: no matching function for call to 'add(int)'\nmake: *** [Makefile:4: a.o] Error 1" }
- { command: go build, output: "# example.com/app\n./main.go:6:2: declared and not used: total\n./main.go:7:9: undefined: totl" }
- { command: javac App.java, output: "App.java:4: error: incompatible types: String cannot be converted to int\n1 error" }
- { command: npx tsc, exit: 2, output: "src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'." }
- { command: npm run build, exit: 2, output: "src/a.ts:3:7 - error TS2551: Property 'nmae' does not exist on type 'User'. Did you mean 'name'?\nnpm error Lifecycle script `build` failed with error:\nnpm error code 2" }
- { command: pnpm build, output: "src/a.ts(3,7): error TS2304: Cannot find name 'totl'.\n ELIFECYCLE  Command failed with exit code 2." }
- { command: yarn test, output: "Tests: 1 failed\nerror Command failed with exit code 1.\ninfo Visit https://example.com/docs/cli/run for documentation about this command." }
- { command: dotnet build, output: "Program.cs(3,9): error CS0029: Cannot implicitly convert type 'string' to 'int'\nBuild FAILED." }
- { command: mypy ., output: "a.py:3: error: Incompatible return value type (got \"str\", expected \"int\")  [return-value]\nFound 1 error in 1 file (checked 4 source files)" }
- command: docker build .
  output: |
    #9 1.204 src/a.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.
    ERROR: failed to solve: process "/bin/sh -c npm run build" did not complete successfully: exit code: 2

# Findings
- { command: npx eslint ., output: "/home/dev/app/a.js\n  3:7  error  'x' is assigned a value but never used  no-unused-vars\n\n✖ 1 problem (1 error, 0 warnings)" }
- { command: flake8, output: "./a.py:1:1: F401 'os' imported but unused\n./a.py:9:80: E501 line too long (88 > 79 characters)" }
- { command: ruff check, output: "a.py:4:5: F821 Undefined name `totl`\nFound 1 error." }
- { command: shellcheck a.sh, output: "In a.sh line 3:\nrm $file\n   ^---^ SC2086 (info): Double quote to prevent globbing and word splitting.\n\nDid you mean:\nrm \"$file\"" }
- { command: cargo clippy -- -D warnings, exit: 101, output: "error: this `if` has identical blocks\n  = help: to override `-D warnings` add `#[allow(clippy::if_same_then_else)]`" }
- { command: terraform plan -detailed-exitcode, exit: 2, output: "Plan: 1 to add, 0 to change, 0 to destroy.\n\nNote: You didn't use the -out option to save this plan, so Terraform can't\nguarantee to take exactly these actions if you run \"terraform apply\" now." }

# Answers, interrupts and quoted errors
- { command: "grep -r 'command not found' logs", output: "" }
- { command: grep -r denied logs gone, exit: 2, output: "logs/a:git@example.com: Permission denied (publickey)." }
- { command: diff old.log new.log, output: "< fatal: The current branch a has no upstream branch.\n> ok" }
- { command: git diff --exit-code, output: "+ModuleNotFoundError: No module named 'yaml'" }
- { command: systemctl is-active nginx, exit: 3, output: inactive }
- { command: npm outdated, output: "Package  Current  Wanted  Latest\nreact     18.2.0  18.3.1  19.0.0" }
- { command: kubectl diff -f a.yaml, output: "-  replicas: 1\n+  replicas: 2" }
- { command: tail -f app.log, exit: 130, output: "Error: listen EADDRINUSE: address already in use :::3000\n^C" }
- { command: python3 a.py, exit: 130, output: "^CTraceback (most recent call last):\nKeyboardInterrupt" }
- { command: git commit, output: "Aborting commit due to empty commit message." }
- { command: sudo apt install jq, output: "Do you want to continue? [Y/n] n\nAbort." }
- { command: terraform apply, output: "  Enter a value: no\n\nApply cancelled." }
- { command: ./check-logs.sh, output: "INFO scanning for \"No space left on device\"\nINFO scanning for \"Too many open files\"\n2 checks failed" }
- { command: ./sync.sh, output: "WARN attempt 1: Connection refused, retrying\nINFO connected\nERROR row 7: price is negative" }
- { command: acme frob, exit: 2, output: "error: nothing to do\nRun 'acme --help' for usage." }
- { command: pip check, output: "app 1.0 has no problems worth a name\n[notice] A new release of pip is available: 24.0 -> 24.2\n[notice] To update, run: pip install --upgrade pip" }
- { command: "false", output: "" }

# A name that does not exist, or a failure whose reason is elsewhere: all that can be said is to go and look
- command: sudo systemctl start api
  output: |
    Job for api.service failed because the control process exited with error code.
    See "systemctl status api.service" and "journalctl -xeu api.service" for details.
- { command: docker exec shop-db ls, output: 'Error response from daemon: No such container: shop-db' }
- { command: docker compose up -d, output: 'dependency failed to start: container shop-db-1 is unhealthy' }
- { command: kubectl get widgets, output: 'error: the server doesn''t have a resource type "widgets"' }
- { command: systemctl status shop, exit: 4, output: Unit shop.service could not be found. }
- { command: sqlite3 shop.db 'select total from carts', output: 'Error: in prepare, no such column: total' }
- { command: acmetool -v, exit: 127, output: 'bash: acmetool: command not found' }

# The message is the whole story
- { command: curl -f https://example.com/a.zip, exit: 22, output: 'curl: (22) The requested URL returned error: 404' }
- { command: curl -m 5 http://192.0.2.1/, exit: 28, output: 'curl: (28) Connection timed out after 5002 milliseconds' }
- { command: git log, exit: 128, output: "fatal: your current branch 'main' does not have any commits yet" }

# Left out on purpose
- command: git add web/dist
  output: |
    The following paths are ignored by one of your .gitignore files:
    web/dist
    hint: Use -f if you really want to add them.
- command: git commit -m 'Add a cart'
  output: |
    Changes not staged for commit:
    	modified:   state/cache.db

    no changes added to commit (use "git add" and/or "git commit -a")

# A sentence whose first word is a program's name, or near one
- { command: cross the road and turn left, exit: 127, output: 'bash: cross: command not found' }
- { command: composed in the old style, exit: 127, output: 'bash: composed: command not found' }

# One known error among many bugs
- command: npx tsc --noEmit
  exit: 2
  files: { package.json: '{}' }
  output: |
    src/cart.ts(3,7): error TS2322: Type 'string' is not assignable to type 'number'.
    src/cart.ts(9,7): error TS2322: Type 'string' is not assignable to type 'number'.
    src/cart.ts(14,3): error TS2339: Property 'total' does not exist on type 'Cart'.
    src/cart.ts(15,3): error TS2339: Property 'items' does not exist on type 'Cart'.
    src/cart.ts(21,1): error TS2554: Expected 2 arguments, but got 1.
    src/old.ts(1,20): error TS2307: Cannot find module 'lodash' or its corresponding type declarations.
