-- Each kind of plan node and expression. A view's derivation is read as a write's is, and needs no job.
CREATE VIEW c1 AS SELECT city, grouping(city) + grouping(buyer) AS depth, grouping_id() AS bits, grouping_id(city, buyer) AS named, count(DISTINCT id) + count(DISTINCT amount) AS n FROM orders GROUP BY CUBE (city, buyer) HAVING max(size(tags)) > 0;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c1 DEFINE_VIEW
--> uses orders (amount, buyer, city, id, tags)
--> c1.city = city <- orders.city
--> c1.depth = grouping(city) + grouping(buyer) <- orders.buyer, orders.city
--> c1.bits = grouping_id()
--> c1.named = grouping_id() <- orders.buyer, orders.city
--> c1.n = count(DISTINCT id) + count(DISTINCT amount) <- orders.amount, orders.id
--> c1 FILTER max(size(tags)) > 0 <- orders.tags
--> c1 GROUP city, buyer <- orders.buyer, orders.city
--> ddl CREATE shop.c1 VIEW (city string, depth tinyint, bits bigint, named bigint, n bigint)
CREATE VIEW c2 AS SELECT * FROM (SELECT buyer, city, amount FROM orders) PIVOT (sum(amount) FOR city IN ('a', 'b'));
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c2 DEFINE_VIEW
--> uses orders (amount, buyer, city)
--> c2.buyer = buyer <- orders.buyer
--> c2.a = sum(amount) FILTER (WHERE city = 'a') <- orders.amount, orders.city
--> c2.b = sum(amount) FILTER (WHERE city = 'b') <- orders.amount, orders.city
--> c2 GROUP buyer <- orders.buyer
--> c2 GROUP buyer, city <- orders.buyer, orders.city
--> ddl CREATE shop.c2 VIEW (buyer int, a decimal(20,2), b decimal(20,2))
CREATE VIEW c3 AS SELECT * FROM (SELECT buyer, city, tags FROM orders) PIVOT (max(tags) FOR city IN ('a'));
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c3 DEFINE_VIEW
--> uses orders (buyer, city, tags)
--> c3.buyer = buyer <- orders.buyer
--> c3.a = max(if(city <=> 'a', tags, NULL)) <- orders.city, orders.tags
--> c3 GROUP buyer <- orders.buyer
--> ddl CREATE shop.c3 VIEW (buyer int, a array<string>)
CREATE VIEW c4 AS SELECT * FROM (SELECT city, id, buyer FROM orders) UNPIVOT (n FOR what IN (id, buyer));
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c4 DEFINE_VIEW
--> uses orders (buyer, city, id)
--> c4.city = city <- orders.city
--> c4.what = 'id' UNION 'buyer'
--> c4.n = id UNION buyer <- orders.buyer, orders.id
--> c4 FILTER coalesce(id UNION buyer) IS NOT NULL <- orders.buyer, orders.id
--> ddl CREATE shop.c4 VIEW (city string, what string, n int)
CREATE VIEW c5 AS SELECT x, y FROM orders LATERAL VIEW stack(2, id, city, buyer) t AS x, y;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c5 DEFINE_VIEW
--> uses orders (buyer, city, id)
--> c5.x = id UNION buyer <- orders.buyer, orders.id
--> c5.y = city <- orders.city
--> ddl CREATE shop.c5 VIEW (x int, y string)
CREATE VIEW c6 AS SELECT id FROM orders FULL JOIN buyers USING (id);
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c6 DEFINE_VIEW
--> uses orders (id)
--> uses buyers (id)
--> c6.id = coalesce(orders.id, buyers.id) <- buyers.id, orders.id
--> c6 JOIN orders.id = buyers.id <- buyers.id, orders.id
--> ddl CREATE shop.c6 VIEW (id int)
CREATE VIEW c7 AS SELECT id, orders.id AS hidden FROM orders RIGHT JOIN buyers USING (id);
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c7 DEFINE_VIEW
--> uses orders (id)
--> uses buyers (id)
--> c7.id = id <- buyers.id
--> c7.hidden = id <- orders.id
--> c7 JOIN orders.id = buyers.id <- buyers.id, orders.id
--> ddl CREATE shop.c7 VIEW (id int, hidden int 'the key')
CREATE VIEW c8 AS SELECT id FROM orders INTERSECT SELECT buyer FROM orders EXCEPT SELECT length(name) FROM buyers;
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c8 DEFINE_VIEW
--> uses orders (buyer, id)
--> uses buyers (name)
--> c8.id = id UNION buyer <- orders.buyer, orders.id
--> c8 FILTER EXCEPT SELECT length(name) <- buyers.name
--> ddl CREATE shop.c8 VIEW (id int 'the key')
CREATE VIEW c9 AS WITH u AS (SELECT id AS p, buyer AS q FROM orders UNION ALL SELECT id, length(code) FROM buyers), unused AS (SELECT 1 FROM plain) SELECT a.p, b.q FROM u a JOIN u b ON a.q = b.p;
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c9 DEFINE_VIEW
--> uses orders (buyer, id)
--> uses buyers (code, id)
--> c9.p = id <- buyers.id, orders.id
--> c9.q = buyer UNION length(code) <- buyers.code, orders.buyer
--> c9 JOIN (buyer UNION length(code)) = id <- buyers.code, buyers.id, orders.buyer, orders.id
--> ddl CREATE shop.c9 VIEW (p int 'the key', q int)
CREATE VIEW c10 AS SELECT (SELECT max(amount) FROM orders o WHERE o.buyer = b.id) AS top, EXISTS (SELECT city FROM orders o WHERE o.id = b.id) AS seen FROM buyers b;
--> run CREATE_VIEW
--> in shop.buyers
--> in shop.orders
--> out shop.c10 DEFINE_VIEW
--> uses buyers (id)
--> uses orders (amount, buyer, city, id)
--> c10.top = (SELECT max(amount) ...) <- orders.amount
--> c10.seen = EXISTS (SELECT ...)
--> c10 FILTER buyer = id <- buyers.id, orders.buyer
--> c10 FILTER orders.id = buyers.id <- buyers.id, orders.id
--> ddl CREATE shop.c10 VIEW (top decimal(10,2), seen boolean)
CREATE VIEW c11 AS SELECT l.s, t.tag FROM orders o, LATERAL (SELECT concat(name, o.city) AS s FROM buyers WHERE id = o.buyer) l, LATERAL explode(o.tags) t (tag);
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c11 DEFINE_VIEW
--> uses orders (buyer, city, tags)
--> uses buyers (id, name)
--> c11.s = concat(name, city) <- buyers.name, orders.city
--> c11.tag = explode(tags) <- orders.tags
--> c11 FILTER id = buyer <- buyers.id, orders.buyer
--> ddl CREATE shop.c11 VIEW (s string, tag string)
CREATE VIEW c12 AS SELECT id + 1 AS next, next * (buyer - 2) AS later, transform(tags, (city, i) -> concat(city, i, amount)) AS marked FROM orders;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c12 DEFINE_VIEW
--> uses orders (amount, buyer, id, tags)
--> c12.next = id + 1 <- orders.id
--> c12.later = (id + 1) * (buyer - 2) <- orders.buyer, orders.id
--> c12.marked = transform(tags, (city, i) -> concat(city, i, amount)) <- orders.amount, orders.tags
--> ddl CREATE shop.c12 VIEW (next int, later int, marked array<string>)
CREATE VIEW c13 AS SELECT nvl(city, 'x') AS a, nullif(id, buyer) AS b, id BETWEEN 1 AND buyer AS c, try_cast(city AS DATE) > DATE '2026-01-02' AS d, city NOT IN ('z') OR city LIKE 'a%' AS e, sum(amount) FILTER (WHERE id > 1) AS f FROM orders GROUP BY ALL;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c13 DEFINE_VIEW
--> uses orders (amount, buyer, city, id)
--> c13.a = coalesce(city, 'x') <- orders.city
--> c13.b = if(id = buyer, NULL, id) <- orders.buyer, orders.id
--> c13.c = id >= 1 AND id <= buyer <- orders.buyer, orders.id
--> c13.d = TRY_CAST(city AS DATE) > DATE '2026-01-02' <- orders.city
--> c13.e = NOT city IN ('z') OR city LIKE 'a%' <- orders.city
--> c13.f = sum(amount) FILTER (WHERE id > 1) <- orders.amount, orders.id
--> c13 GROUP coalesce(city, 'x'), if(id = buyer, NULL, id), id >= 1 AND id <= buyer, TRY_CAST(city AS DATE) > DATE '2026-01-02', NOT city IN ('z') OR city LIKE 'a%' <- orders.buyer, orders.city, orders.id
--> ddl CREATE shop.c13 VIEW (a string, b int, c boolean, d boolean, e boolean, f decimal(20,2))
CREATE VIEW c14 AS SELECT first(city) OVER (PARTITION BY buyer ORDER BY amount DESC NULLS FIRST) AS f, sum(sum(amount)) OVER () AS g FROM orders GROUP BY city, buyer, amount;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c14 DEFINE_VIEW
--> uses orders (amount, buyer, city)
--> c14.f = first(city) OVER (PARTITION BY buyer ORDER BY amount DESC NULLS FIRST) <- orders.amount, orders.buyer, orders.city
--> c14.g = sum(sum(amount)) OVER () <- orders.amount
--> c14 GROUP city, buyer, amount <- orders.amount, orders.buyer, orders.city
--> ddl CREATE shop.c14 VIEW (f string, g decimal(30,2))
CREATE VIEW c15 AS SELECT TRANSFORM (id, upper(city)) USING 'cat' AS (a, b) FROM orders;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c15 DEFINE_VIEW
--> uses orders (city, id)
--> c15.a = TRANSFORM(id, upper(city)) <- orders.city, orders.id
--> c15.b = TRANSFORM(id, upper(city)) <- orders.city, orders.id
--> ddl CREATE shop.c15 VIEW (a string, b string)
CREATE VIEW c16 AS SELECT DISTINCT code FROM (SELECT code, name FROM buyers DISTRIBUTE BY id SORT BY name);
--> run CREATE_VIEW
--> in shop.buyers
--> out shop.c16 DEFINE_VIEW
--> uses buyers (code, id, name)
--> c16.code = code <- buyers.code
--> c16 SORT name <- buyers.name
--> c16 SORT id <- buyers.id
--> ddl CREATE shop.c16 VIEW (code char(2))
CREATE VIEW c17 AS SELECT o.id FROM orders o LEFT ANTI JOIN buyers b ON o.buyer = b.id;
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c17 DEFINE_VIEW
--> uses orders (buyer, id)
--> uses buyers (id)
--> c17.id = id <- orders.id
--> c17 JOIN buyer = id <- buyers.id, orders.buyer
--> ddl CREATE shop.c17 VIEW (id int 'the key')
CREATE VIEW c18 AS SELECT _metadata.file_name AS file, id FROM plain;
--> run CREATE_VIEW
--> in shop.plain
--> out shop.c18 DEFINE_VIEW
--> uses plain (id)
--> c18.file = _metadata.file_name
--> c18.id = id <- plain.id
--> ddl CREATE shop.c18 VIEW (file string, id int)
CREATE VIEW c21 AS SELECT city FROM (SELECT DISTINCT city, id + 1 FROM orders);
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c21 DEFINE_VIEW
--> uses orders (city, id)
--> c21.city = city <- orders.city
--> c21 GROUP id + 1 <- orders.id
--> ddl CREATE shop.c21 VIEW (city string)
CREATE VIEW c22 AS SELECT grouping_id() AS ab, grouping_id(city, buyer) AS a, shiftright(grouping__id, 1) & 1 AS bit, shiftright(grouping__id, 1) & max(id) AS masked FROM orders GROUP BY CUBE (city, buyer);
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c22 DEFINE_VIEW
--> uses orders (buyer, city, id)
--> c22.ab = grouping_id()
--> c22.a = grouping_id() <- orders.buyer, orders.city
--> c22.bit = shiftright(grouping_id(), 1) & 1
--> c22.masked = shiftright(grouping_id(), 1) & max(id) <- orders.id
--> c22 GROUP city, buyer <- orders.buyer, orders.city
--> ddl CREATE shop.c22 VIEW (ab bigint, a bigint, bit bigint, masked bigint)
CREATE VIEW c23 AS SELECT y FROM (SELECT id, id FROM orders INTERSECT SELECT length(name), length(code) FROM buyers) t (x, y);
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c23 DEFINE_VIEW
--> uses orders (id)
--> uses buyers (code, name)
--> c23.y = id UNION length(code) <- buyers.code, orders.id
--> c23 GROUP id UNION length(name) <- buyers.name, orders.id
--> ddl CREATE shop.c23 VIEW (y int 'the key')
@4 CREATE VIEW c19 AS WITH RECURSIVE r (a, b, c) AS (SELECT id, buyer, 0 FROM orders UNION ALL SELECT b, c, length(name) FROM r JOIN buyers ON a = id) SELECT * FROM r;
--> run CREATE_VIEW
--> in shop.orders
--> in shop.buyers
--> out shop.c19 DEFINE_VIEW
--> uses orders (buyer, id)
--> uses buyers (id, name)
--> c19.a <- buyers.name, orders.buyer, orders.id
--> c19.b <- buyers.name, orders.buyer
--> c19.c = 0 UNION length(name) <- buyers.name
--> c19 JOIN a = id <- buyers.id, buyers.name, orders.buyer, orders.id
--> ddl CREATE shop.c19 VIEW (a int 'the key', b int, c int)
@4 CREATE FUNCTION doubled(x INT) RETURNS INT RETURN x * 2;
--> run COMMAND
@4 CREATE VIEW c20 AS FROM orders |> EXTEND doubled(id) AS twice |> SELECT twice;
--> run CREATE_VIEW
--> in shop.orders
--> out shop.c20 DEFINE_VIEW
--> uses orders (amount, buyer, city, id, tags)
--> c20.twice = id * 2 <- orders.id
--> ddl CREATE shop.c20 VIEW (twice int)
