-- The tables of Azkaban 3.58 that Wakeline reads, less some columns that it does not.
CREATE TABLE IF NOT EXISTS projects (
  id INT PRIMARY KEY, name VARCHAR(64) NOT NULL, active BOOLEAN, version INT,
  create_time BIGINT NOT NULL, modified_time BIGINT NOT NULL, last_modified_by VARCHAR(64) NOT NULL);
CREATE TABLE IF NOT EXISTS project_versions (
  project_id INT, version INT, upload_time BIGINT NOT NULL, uploader VARCHAR(64) NOT NULL,
  PRIMARY KEY (project_id, version));
CREATE TABLE IF NOT EXISTS project_flows (
  project_id INT, version INT, flow_id VARCHAR(128), modified_time BIGINT NOT NULL,
  encoding_type TINYINT, json BLOB, PRIMARY KEY (project_id, version, flow_id));
CREATE TABLE IF NOT EXISTS project_permissions (
  project_id VARCHAR(64), name VARCHAR(64), permissions INT NOT NULL, isGroup BOOLEAN NOT NULL,
  modified_time BIGINT NOT NULL, PRIMARY KEY (project_id, name));
CREATE TABLE IF NOT EXISTS project_events (
  project_id INT NOT NULL, event_type TINYINT NOT NULL, event_time BIGINT NOT NULL, username VARCHAR(64));
CREATE TABLE IF NOT EXISTS triggers (
  trigger_id INT PRIMARY KEY, trigger_source VARCHAR(128), modify_time BIGINT NOT NULL,
  enc_type TINYINT, data LONGBLOB);
CREATE TABLE IF NOT EXISTS execution_flows (
  exec_id INT PRIMARY KEY, project_id INT NOT NULL, version INT NOT NULL, flow_id VARCHAR(128) NOT NULL,
  status TINYINT, submit_user VARCHAR(64), submit_time BIGINT, update_time BIGINT, start_time BIGINT,
  end_time BIGINT, enc_type TINYINT, flow_data LONGBLOB);
CREATE INDEX IF NOT EXISTS ex_flows_flows ON execution_flows (project_id, flow_id)
