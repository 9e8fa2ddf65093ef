-- No table changes. `refresh_words` runs with this, since `words` now holds repeats, the parts of identifiers, and
-- pairs of Japanese and Chinese characters.
SELECT 1 WHERE 0;
