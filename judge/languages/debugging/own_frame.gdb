# When the program stops in a library, by a crash or by Ctrl-C, goes up to the learner's line.
python
def select_learners_frame(event):
    frame = gdb.newest_frame()
    if not isinstance(event, gdb.SignalEvent) and frame.name() != "judge_driver::stop_at_panic":
        return
    while frame is not None:
        table = frame.find_sal().symtab
        if table and table.filename.startswith("src/") and "/__" not in table.filename:
            if frame != gdb.newest_frame():
                frame.select()
                gdb.execute("frame")
            return
        frame = frame.older()

gdb.events.stop.connect(select_learners_frame)
end
