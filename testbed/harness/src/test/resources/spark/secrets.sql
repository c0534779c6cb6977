-- No event may hold the word "canary". The site's pattern hides what looks like PIN-1234.
CREATE VIEW s1 AS SELECT word AS renamed, aes_encrypt(name, 'canary0123456789') AS sealed FROM (SELECT password AS word, name FROM (SELECT 'canary' AS password, name FROM buyers));
--> run CREATE_VIEW: CREATE VIEW s1 AS SELECT word AS renamed, aes_encrypt(name, '***') AS sealed FROM (SELECT password AS word, name FROM (SELECT '***' AS password, name FROM buyers))
--> in shop.buyers
--> out shop.s1 DEFINE_VIEW
--> uses buyers (name)
--> s1.renamed = '***'
--> s1.sealed = aes_encrypt(name, '***', '***', '***', '', '') <- buyers.name
--> ddl CREATE shop.s1 VIEW (renamed string, sealed binary)
INSERT INTO buyers (id, password) SELECT id, concat('canary', city) FROM orders WHERE id < 0;
--> run INSERT: INSERT INTO buyers (id, password) SELECT id, concat('***', city) FROM orders WHERE id < 0
--> in shop.orders
--> out shop.buyers APPEND rows 0
--> uses orders (city, id) rows 0
--> buyers.id = id <- orders.id
--> buyers.name = NULL
--> buyers.code = NULL
--> buyers.password = concat('***', city) <- orders.city
--> buyers FILTER id < 0 <- orders.id
SELECT id FROM buyers WHERE password = 'canary' OR name = 'PIN-canary';
--> run QUERY: SELECT id FROM buyers WHERE password = '***' OR name = '***'
--> in shop.buyers
--> uses buyers (id, name, password) rows 2
CREATE VIEW s2 AS SELECT TRANSFORM (id) USING 'cat --key canary' AS (a) FROM orders WHERE city <> 'PIN-canary';
--> run CREATE_VIEW: CREATE VIEW s2 AS SELECT TRANSFORM (id) USING 'cat ***' AS (a) FROM orders WHERE city <> '***'
--> in shop.orders
--> out shop.s2 DEFINE_VIEW
--> uses orders (city, id)
--> s2.a = TRANSFORM(id) <- orders.id
--> s2 FILTER city <> '***' <- orders.city
--> ddl CREATE shop.s2 VIEW (a string)
CREATE VIEW s4 AS SELECT id FROM orders WHERE city IN (SELECT CASE WHEN f THEN 'PIN-canary' ELSE 'b' END FROM (SELECT true AS f) UNION ALL SELECT * FROM VALUES ('a'));
--> run CREATE_VIEW: CREATE VIEW s4 AS SELECT id FROM orders WHERE city IN (SELECT CASE WHEN f THEN '***' ELSE 'b' END FROM (SELECT true AS f) UNION ALL SELECT * FROM VALUES ('a'))
--> in shop.orders
--> out shop.s4 DEFINE_VIEW
--> uses orders (city, id)
--> s4.id = id <- orders.id
--> s4 FILTER city IN (SELECT ... ...) <- orders.city
--> ddl CREATE shop.s4 VIEW (id int 'the key')
CREATE TABLE s3 (id INT) USING parquet OPTIONS (pem_key 'canary');
--> @3 run CREATE_TABLE: CREATE TABLE s3 (id INT) USING parquet OPTIONS (pem_key '***')
--> out shop.s3 CREATE
--> ddl CREATE shop.s3 MANAGED parquet (id int)
--> @4 run CREATE_TABLE without its text
SELECT aes_encrypt(array(1), 'canary') FROM buyers;
--> @4 run without a plan: SELECT aes_encrypt(array(1), '***') FROM buyers
--> @4 failed
--> @4 partial
RUN Frames.hideSecrets $DIR/secrets;
--> run INSERT
--> in shop.buyers
--> out file:$DIR/secrets OVERWRITE rows 0
--> uses buyers (code, id, name, password) rows 2
--> secrets.sealed = aes_encrypt(name, '***', '***', '***', '', '') <- buyers.name
--> secrets.aes_encrypt(***) = aes_encrypt(name, '***', '***', '***', '', '') <- buyers.name
--> secrets.harmless = '***'
--> secrets.word = password <- buyers.password
--> secrets.pin = '***'
--> secrets FILTER password <> '***' <- buyers.password
RUN Frames.failWithSecret;
--> @4 run without a plan
--> @4 failed
--> @4 partial
CREATE TABLE s5 (id INT COMMENT 'see PIN-canary', pin STRING) USING parquet PARTITIONED BY (pin) COMMENT 'PIN-canary' LOCATION '$DIR/PIN-canary';
--> @3 run CREATE_TABLE: CREATE TABLE s5 (id INT COMMENT 'see ***', pin STRING) USING parquet PARTITIONED BY (pin) COMMENT '***' LOCATION '$DIR/***'
--> @4 run CREATE_TABLE without its text
--> out shop.s5 CREATE
--> ddl CREATE shop.s5 EXTERNAL parquet (id int 'see ***') by (pin string) '***'
ALTER TABLE s5 ADD PARTITION (pin='PIN-canary');
--> run ALTER_TABLE: ALTER TABLE s5 ADD PARTITION (pin='***')
--> out shop.s5 METADATA [pin=%2A%2A%2A]
--> ddl SET_PARTITIONS shop.s5 [pin=%2A%2A%2A]
