-- The tables that the other scripts read. StatementScript explains the notation.
CREATE DATABASE Shop;
--> run COMMAND
USE shop;
--> run COMMAND
CREATE TABLE Orders (Id INT COMMENT 'the key', buyer INT, city STRING, amount DECIMAL(10,2), tags ARRAY<STRING>) COMMENT '订单' STORED AS PARQUET;
--> @3 run CREATE_TABLE
--> out shop.orders CREATE
--> ddl CREATE shop.orders MANAGED parquet (id int 'the key', buyer int, city string, amount decimal(10,2), tags array<string>) '订单'
--> @4 run CREATE_TABLE without its text
CREATE TABLE buyers (id INT, name VARCHAR(9), code CHAR(2), password STRING) STORED AS TEXTFILE;
--> @3 run CREATE_TABLE
--> out shop.buyers CREATE
--> ddl CREATE shop.buyers MANAGED text (id int, name varchar(9), code char(2), password string)
--> @4 run CREATE_TABLE without its text
INSERT INTO orders VALUES (1, 1, 'a', 5, array('x')), (2, 1, 'b', 6, array('y')), (3, 2, 'b', 7, array());
--> run INSERT
--> out shop.orders APPEND rows 3
--> orders.id
--> orders.buyer
--> orders.city
--> orders.amount
--> orders.tags
INSERT INTO buyers VALUES (1, 'ann', 'aa', NULL), (2, 'bob', 'bb', NULL);
--> run INSERT
--> out shop.buyers APPEND rows 2
--> buyers.id
--> buyers.name
--> buyers.code
--> buyers.password
