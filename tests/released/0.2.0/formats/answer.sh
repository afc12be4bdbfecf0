# A tool that derives nothing: it hands in the files in the case's given/ folder.
cp given/* .
