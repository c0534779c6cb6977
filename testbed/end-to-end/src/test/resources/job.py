"""Calls Python functions from a frame and from an RDD, and ends without calling stop()."""

from pyspark.sql import SparkSession
from pyspark.sql.functions import udf

spark = SparkSession.builder.getOrCreate()
rows = [(1, "ann", "ningbo", 31), (2, "bo", "suzhou", 17), (3, "cy", "suzhou", 45)]
spark.createDataFrame(rows, "id int, name string, city string, age int").write.saveAsTable("people")

greet = udf(lambda name, city: f"{name.title()} of {city}")
is_adult = udf(lambda age: age >= 18, "boolean")
people = spark.table("people")
adults = people.where(is_adult("age"))
adults.select("id", greet("name", "city").alias("greeting")).write.saveAsTable("greetings")

try:
    people.select(udf(lambda name: name.split()[1])("name").alias("last")).write.saveAsTable("surnames")
except Exception:
    pass

doubled = people.rdd.map(lambda person: (person.age * 2,))
spark.createDataFrame(doubled, "twice int").write.saveAsTable("doubled")
