-- No table changes. `redact_stored` runs with this, since the redactor has come to know more secrets.
SELECT 1 WHERE 0;
