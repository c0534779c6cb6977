-- Statements on transactional tables. StatementScript explains the notation.
CREATE TABLE acct (id INT, bal INT) STORED AS ORC TBLPROPERTIES ('transactional'='true');
--> out default.acct CREATE
--> ddl CREATE default.acct MANAGED orc (id int, bal int)
INSERT INTO acct VALUES (1, 10), (2, 20), (3, 30), (4, 40);
--> out default.acct APPEND rows 4
CREATE TABLE chg STORED AS ORC TBLPROPERTIES ('transactional'='true') AS SELECT id + 2 AS id, bal FROM acct;
--> in default.acct
--> out default.chg OVERWRITE rows 4
--> ddl CREATE default.chg MANAGED orc (id int, bal int)
UPDATE acct SET bal = 0 WHERE id < 3;
--> in default.acct
--> out default.acct UPDATE rows 2
DELETE FROM acct WHERE id = 1;
--> in default.acct
--> out default.acct UPDATE rows 1
CREATE VIEW changes AS SELECT c.* FROM chg c LEFT JOIN acct a ON a.id = c.id;
--> in default.acct
--> in default.chg
--> out default.changes DEFINE_VIEW
--> ddl CREATE default.changes VIEW (id int, bal int)
MERGE INTO acct USING changes c ON acct.id = c.id
WHEN MATCHED AND c.id = 3 THEN DELETE
WHEN MATCHED THEN UPDATE SET bal = c.bal
WHEN NOT MATCHED THEN INSERT VALUES (c.id, c.bal);
--> in default.acct via default.changes
--> in default.changes
--> in default.chg indirect via default.changes
--> out default.acct UPDATE rows 4
INSERT OVERWRITE TABLE chg SELECT * FROM acct WHERE id > 4;
--> in default.acct
--> out default.chg OVERWRITE rows 2

CREATE TABLE days (id INT) PARTITIONED BY (dt STRING) STORED AS ORC TBLPROPERTIES ('transactional'='true');
--> out default.days CREATE
--> ddl CREATE default.days MANAGED orc (id int) by (dt string)
INSERT INTO days VALUES (1, 'a'), (2, 'b'), (3, 'b');
--> out default.days APPEND [dt=a, dt=b] rows 3
UPDATE days SET id = 0 WHERE dt = 'b';
--> in default.days [dt=b]
--> out default.days UPDATE [dt=b] rows 2

CREATE MATERIALIZED VIEW totals AS SELECT id, sum(bal) AS total FROM chg GROUP BY id;
--> in default.chg
--> out default.totals OVERWRITE rows 2
--> ddl CREATE default.totals MATERIALIZED_VIEW orc (id int, total bigint)
-- Hive answers this one from the materialized view.
CREATE TABLE report AS SELECT id, sum(bal) AS total FROM chg GROUP BY id;
--> in default.chg
--> out default.report OVERWRITE rows 2
--> ddl CREATE default.report MANAGED text (id int, total bigint)
ALTER MATERIALIZED VIEW totals REBUILD;
INSERT INTO chg VALUES (9, 90);
--> out default.chg APPEND rows 1
ALTER MATERIALIZED VIEW totals REBUILD;
--> in default.chg
--> out default.totals OVERWRITE rows 3

EXPORT TABLE acct TO '$DIR/export';
--> in default.acct
--> out file:$DIR/export OVERWRITE
TRUNCATE TABLE acct;
--> out default.acct TRUNCATE
