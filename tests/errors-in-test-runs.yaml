# An error that ends a test keeps its fix inside the runner's frames. `fix` is a part of the first fix.

- command: pytest -q
  source: captured, pytest 9.2.0
  fix: redis
  output: |
    F.                                                             [100%]
    ============================== FAILURES ==============================
    ______________________________ test_sum ______________________________

        def test_sum():
            print("sh: 1: jq: not found")
    >       import redis
    E       ModuleNotFoundError: No module named 'redis'

    test_a.py:3: ModuleNotFoundError
    ------------------------ Captured stdout call ------------------------
    sh: 1: jq: not found
    ====================== short test summary info =======================
    FAILED test_a.py::test_sum - ModuleNotFoundError: No module named '...
    1 failed, 1 passed in 0.07s
- command: python3 -m unittest
  source: captured, Python 3.11 unittest
  fix: redis
  output: |
    E
    ======================================================================
    ERROR: test_sum (test_a.T.test_sum)
    ----------------------------------------------------------------------
    Traceback (most recent call last):
      File "/home/dev/app/test_a.py", line 4, in test_sum
        import redis
    ModuleNotFoundError: No module named 'redis'

    ----------------------------------------------------------------------
    Ran 1 test in 0.003s

    FAILED (errors=1)
- command: npx jest
  source: captured, jest 29.7.0
  fix: lodash
  output: |
    FAIL ./a.test.js
      ● Test suite failed to run

        Cannot find module 'lodash' from 'a.test.js'

        > 1 | require('lodash')
            |                  ^
          2 |

          at Resolver._throwModNotFoundError (node_modules/jest-resolve/build/resolver.js:427:11)
          at Object.<anonymous> (a.test.js:1:18)

    PASS ./b.test.js

    Test Suites: 1 failed, 1 passed, 2 total
    Tests:       1 passed, 1 total
    Snapshots:   0 total
    Time:        1.23 s, estimated 2 s
    Ran all test suites.
- command: npx mocha
  source: captured, mocha 10.8.2
  fix: lodash
  output: |2
      1) adds

      0 passing (6ms)
      1 failing

      1) adds:
         Error: Cannot find module 'lodash'
    Require stack:
    - /home/dev/app/test/a.js
          at Context.<anonymous> (test/a.js:1:20)
