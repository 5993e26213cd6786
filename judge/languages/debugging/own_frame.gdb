# When the program stops in a library, by a crash or by Ctrl-C, goes up to the learner's line.
python
import os

own_names = [name for name in os.listdir("src") if not name.startswith("__")]
own_files = {os.path.realpath("src/" + name) for name in own_names}

def learners_frame():
    frame = gdb.newest_frame()
    while frame is not None:
        table = frame.find_sal().symtab
        if table is not None and os.path.realpath(table.fullname()) in own_files:
            return frame
        frame = frame.older()

def go_up(event):
    start, stopped = gdb.newest_frame(), gdb.selected_thread()
    if not isinstance(event, gdb.SignalEvent) and "stop_at_panic" not in (start.name() or ""):
        return
    # Ctrl-C stops the main thread, which only waits for the solution's.
    for thread in [stopped, *gdb.selected_inferior().threads()]:
        thread.switch()
        frame = learners_frame()
        if frame is not None:
            frame.select()
            if thread != stopped or frame != start:
                gdb.execute("frame")
            return
    stopped.switch()

gdb.events.stop.connect(go_up)
end
