# When the program stops in a library, by a crash or by Ctrl-C, goes up to the learner's line.
python
import os

own_names = [name for name in os.listdir("src") if not name.startswith("__")]
own_files = {os.path.realpath("src/" + name) for name in own_names}

def is_learners(frame):
    table = frame.find_sal().symtab
    return table is not None and os.path.realpath(table.fullname()) in own_files

def go_up(event):
    frame = gdb.newest_frame()
    if isinstance(event, gdb.SignalEvent) or "stop_at_panic" in (frame.name() or ""):
        while frame is not None and not is_learners(frame):
            frame = frame.older()
        if frame is not None and frame != gdb.newest_frame():
            frame.select()
            gdb.execute("frame")

gdb.events.stop.connect(go_up)
end
