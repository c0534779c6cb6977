-- V2 tables. The catalog lake keeps its tables in folders, and ice in the Hive metastore.
CREATE TABLE lake.db.Cow (id INT, city STRING COMMENT 'where', amount DECIMAL(10,2)) PARTITIONED BY (city);
--> run CREATE_TABLE
--> out lake.db.Cow CREATE
--> CATALOG_TABLE Cow
--> ddl CREATE lake.db.Cow OTHER iceberg (id int, city string 'where', amount decimal(10,2))
CREATE TABLE IF NOT EXISTS lake.db.Cow (other INT);
--> run CREATE_TABLE
--> partial
CREATE TABLE ice.shop.mor TBLPROPERTIES ('write.delete.mode'='merge-on-read', 'write.update.mode'='merge-on-read', 'write.merge.mode'='merge-on-read') AS SELECT id, city, amount FROM orders;
--> run CREATE_TABLE_AS_SELECT: CREATE TABLE ice.shop.mor TBLPROPERTIES ('write.delete.mode'='***', 'write.update.mode'='***', 'write.merge.mode'='***') AS SELECT id, city, amount FROM orders
--> in shop.orders
--> out shop.mor OVERWRITE rows 3
--> uses orders (amount, city, id) rows 3
--> mor.id = id <- orders.id
--> mor.city = city <- orders.city
--> mor.amount = amount <- orders.amount
--> ddl CREATE shop.mor EXTERNAL iceberg (id int 'the key', city string, amount decimal(10,2))
CREATE TABLE IF NOT EXISTS ice.shop.mor AS SELECT id FROM buyers;
--> run CREATE_TABLE_AS_SELECT
INSERT INTO lake.db.Cow SELECT * FROM ice.shop.mor;
--> run INSERT
--> in shop.mor
--> out lake.db.Cow APPEND rows 3
--> uses mor (amount, city, id) rows 3
--> CATALOG_TABLE Cow
--> Cow.id = id <- mor.id
--> Cow.city = city <- mor.city
--> Cow.amount = amount <- mor.amount
INSERT OVERWRITE lake.db.Cow PARTITION (city='a') SELECT id, 0 FROM buyers;
--> run INSERT
--> in shop.buyers
--> out lake.db.Cow OVERWRITE static city=a rows 2
--> uses buyers (id) rows 2
--> CATALOG_TABLE Cow
--> Cow.id = id <- buyers.id
--> Cow.city = 'a'
--> Cow.amount = 0
UPDATE lake.db.Cow SET amount = amount + id WHERE city = 'b' AND id > 2;
--> run UPDATE
--> in lake.db.Cow
--> out lake.db.Cow UPDATE
--> CATALOG_TABLE Cow
--> uses Cow (amount, city, id) rows 4
--> CATALOG_TABLE Cow
--> Cow.id
--> Cow.city
--> Cow.amount = amount + id <- Cow.amount, Cow.id
--> Cow FILTER city = 'b' AND id > 2 <- Cow.city, Cow.id
UPDATE lake.db.Cow SET amount = 0 WHERE id IN (SELECT id FROM buyers WHERE name = 'ann');
--> run UPDATE
--> in lake.db.Cow
--> in shop.buyers
--> out lake.db.Cow UPDATE
--> CATALOG_TABLE Cow
--> uses Cow (id)
--> uses buyers (id, name)
--> CATALOG_TABLE Cow
--> Cow.id
--> Cow.city
--> Cow.amount = 0
--> Cow FILTER Cow.id IN (SELECT buyers.id ...) <- Cow.id, buyers.id
--> Cow FILTER name = 'ann' <- buyers.name
UPDATE ice.shop.mor SET amount = amount + id WHERE city = 'b';
--> run UPDATE
--> in shop.mor
--> out shop.mor UPDATE rows 2
--> uses mor (amount, city, id) rows 2
--> mor.id
--> mor.city
--> mor.amount = amount + id <- mor.amount, mor.id
--> mor FILTER city = 'b' <- mor.city
MERGE INTO lake.db.Cow t USING (SELECT id + 2 AS id, nvl(name, '') AS name, code FROM buyers) s ON t.id = s.id
WHEN MATCHED AND s.code = 'zz' THEN DELETE
WHEN MATCHED THEN UPDATE SET city = s.name
WHEN NOT MATCHED THEN INSERT (id, city, amount) VALUES (s.id, s.code, 1);
--> run MERGE
--> in lake.db.Cow
--> in shop.buyers
--> @3 out lake.db.Cow UPDATE
--> @4 out lake.db.Cow UPDATE rows 2
--> CATALOG_TABLE Cow
--> uses Cow (id) rows 6
--> uses buyers (code, id, name) rows 4
--> CATALOG_TABLE Cow
--> Cow.id = id + 2 <- buyers.id
--> Cow.city = coalesce(name, '') UNION code <- buyers.code, buyers.name
--> Cow.amount = 1
--> Cow FILTER code = 'zz' <- buyers.code
--> Cow JOIN id = id + 2 <- Cow.id, buyers.id
MERGE INTO ice.shop.mor t USING (SELECT id + 2 AS id, nvl(name, '') AS name, code FROM buyers) s ON t.id = s.id
WHEN MATCHED AND s.code = 'zz' THEN DELETE
WHEN MATCHED THEN UPDATE SET city = s.name
WHEN NOT MATCHED THEN INSERT (id, city, amount) VALUES (s.id, s.code, 1);
--> run MERGE
--> in shop.mor
--> in shop.buyers
--> @3 out shop.mor UPDATE
--> @4 out shop.mor UPDATE rows 2
--> uses mor (id) rows 3
--> uses buyers (code, id, name) rows 2
--> mor.id = id + 2 <- buyers.id
--> mor.city = coalesce(name, '') UNION code <- buyers.code, buyers.name
--> mor.amount = 1
--> mor FILTER code = 'zz' <- buyers.code
--> mor JOIN id = id + 2 <- buyers.id, mor.id
MERGE INTO ice.shop.mor t USING ice.shop.mor s ON t.id = s.id + 1 WHEN MATCHED THEN UPDATE SET amount = s.amount;
--> run MERGE
--> in shop.mor
--> out shop.mor UPDATE rows 3
--> uses mor (amount, id) rows 8
--> mor.id
--> mor.city
--> mor.amount = amount <- mor.amount
--> mor JOIN id = id + 1 <- mor.id
MERGE INTO ice.shop.mor t USING buyers s ON t.id = s.id + 3 WHEN NOT MATCHED THEN INSERT (id, city, amount) VALUES (s.id + 3, upper(s.name), 1);
--> run MERGE
--> in shop.buyers
--> in shop.mor
--> out shop.mor UPDATE rows 1
--> uses buyers (id, name) rows 2
--> uses mor (id) rows 4
--> mor.id = id + 3 <- buyers.id
--> mor.city = upper(name) <- buyers.name
--> mor.amount = 1
--> mor JOIN mor.id = buyers.id + 3 <- buyers.id, mor.id
DELETE FROM lake.db.Cow WHERE id % 2 = 0;
--> run DELETE
--> in lake.db.Cow
--> out lake.db.Cow UPDATE
--> CATALOG_TABLE Cow
--> uses Cow (id) rows 9
--> CATALOG_TABLE Cow
--> Cow.id
--> Cow.city
--> Cow.amount
--> Cow FILTER id % 2 = 0 <- Cow.id
DELETE FROM ice.shop.mor WHERE id % 2 = 0;
--> run DELETE
--> in shop.mor
--> out shop.mor UPDATE rows 2
--> uses mor (id) rows 5
--> mor.id
--> mor.city
--> mor.amount
--> mor FILTER id % 2 = 0 <- mor.id
DELETE FROM lake.db.Cow;
--> run DELETE
--> in lake.db.Cow
--> out lake.db.Cow UPDATE
--> CATALOG_TABLE Cow
--> uses Cow ()
--> CATALOG_TABLE Cow
--> Cow.id
--> Cow.city
--> Cow.amount
SELECT count(*) FROM ice.shop.mor.snapshots;
--> run QUERY
--> in ice.shop.mor.snapshots
--> CATALOG_TABLE snapshots
--> uses snapshots () rows 6
ALTER TABLE ice.shop.mor ADD COLUMN extra INT;
--> run ALTER_TABLE
--> out shop.mor METADATA
--> ddl ALTER shop.mor
REPLACE TABLE lake.db.Cow AS SELECT id FROM buyers;
--> run CREATE_TABLE_AS_SELECT
--> in shop.buyers
--> out lake.db.Cow OVERWRITE rows 2
--> uses buyers (id) rows 2
--> CATALOG_TABLE Cow
--> Cow.id = id <- buyers.id
--> ddl ALTER lake.db.Cow OTHER iceberg (id int)
TRUNCATE TABLE lake.db.Cow;
--> run TRUNCATE
--> out lake.db.Cow TRUNCATE
--> CATALOG_TABLE Cow
ALTER TABLE ice.shop.mor RENAME TO shop.berg;
--> run RENAME
--> in shop.mor moved
--> out shop.berg OVERWRITE
--> uses mor ?
--> ddl RENAME shop.mor to shop.berg
DROP TABLE ice.shop.berg;
--> run DROP
--> out shop.berg METADATA
--> ddl DROP shop.berg
DROP TABLE IF EXISTS lake.db.Cow;
--> run DROP
--> ddl DROP_IF_PRESENT lake.db.Cow
