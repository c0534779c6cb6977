-- Queries whose plans make Hive count rows more than once, or in several jobs. Each is inserted
-- into an empty table, which must then hold as many rows as the hook reports.
-- a has 5 rows, b has 3, and empty has none.
SELECT id FROM a LATERAL VIEW explode(array(1, 2)) x AS i LATERAL VIEW explode(array(1, 2, 3)) y AS j;
SELECT id FROM a UNION ALL SELECT id FROM b UNION ALL SELECT id FROM a WHERE id > 1;
SELECT id FROM a UNION ALL SELECT id FROM empty UNION ALL SELECT 7;
SELECT id FROM days WHERE dt = 'never' UNION ALL SELECT id FROM days UNION ALL SELECT id FROM b;
SELECT i FROM a LATERAL VIEW explode(array(id, 2)) x AS i UNION ALL SELECT id FROM b;
SELECT i FROM (SELECT id FROM a UNION ALL SELECT id FROM b) u LATERAL VIEW explode(array(id, 2, 3)) x AS i;
SELECT count(*) FROM a GROUP BY id % 2 UNION ALL SELECT id FROM b UNION ALL SELECT max(id) FROM b;
SELECT i FROM (SELECT id, count(*) AS n FROM a GROUP BY id) g LATERAL VIEW explode(array(id, 0)) x AS i;
SELECT u.id FROM (SELECT id FROM a UNION ALL SELECT id FROM b) u JOIN b ON u.id = b.id;
SELECT i FROM (SELECT a.id FROM a JOIN b ON a.id = b.id) j LATERAL VIEW explode(array(id, 1)) x AS i;
SELECT id FROM (SELECT id FROM a UNION ALL SELECT id FROM b) u ORDER BY id LIMIT 6;
SELECT id FROM a LIMIT 0;
SELECT count(*) FROM empty;
SELECT count(DISTINCT id) + 1 FROM days WHERE dt = 'never' LIMIT 5;
SELECT max(id) FROM a WHERE id < 0;
SELECT count(*) FROM empty GROUP BY id;
SELECT max(id) FROM empty UNION ALL SELECT min(id) FROM empty;

SET hive.auto.convert.join.noconditionaltask=false;
SELECT a.id FROM a JOIN b ON a.id = b.id UNION ALL SELECT a.id FROM a LEFT JOIN b ON a.id = b.id;
SET hive.auto.convert.join=false;
SELECT i FROM (SELECT a.id FROM a FULL JOIN b ON a.id = b.id) j LATERAL VIEW explode(array(id, 1)) x AS i;
SET hive.optimize.skewjoin=true;
SET hive.skewjoin.key=1;
SELECT x.id FROM a x JOIN a y ON x.id % 2 = y.id % 2;
SET hive.optimize.skewjoin=false;
SET hive.optimize.correlation=true;
SELECT x.id FROM (SELECT id FROM a GROUP BY id) x JOIN (SELECT id FROM b GROUP BY id) y ON x.id = y.id;
SET hive.optimize.correlation=false;

-- Several small files, which a further job merges.
SET mapreduce.job.reduces=3;
SET hive.merge.mapredfiles=true;
SET hive.merge.tezfiles=true;
SELECT id FROM (SELECT id FROM a UNION ALL SELECT id FROM b) u DISTRIBUTE BY id;
SET hive.merge.mapredfiles=false;
SET hive.merge.mapfiles=false;
SET hive.merge.tezfiles=false;
SET mapreduce.job.reduces=-1;

SET hive.stats.autogather=true;
SET hive.stats.column.autogather=true;
SELECT id FROM a UNION ALL SELECT i FROM b LATERAL VIEW explode(array(id, 2)) x AS i;
SET hive.stats.autogather=false;
SET hive.stats.column.autogather=false;
SET hive.optimize.union.remove=true;
SET mapreduce.input.fileinputformat.input.dir.recursive=true;
SELECT count(*) FROM a GROUP BY id UNION ALL SELECT count(*) FROM b GROUP BY id;
