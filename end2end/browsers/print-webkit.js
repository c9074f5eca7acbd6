// Run by gjs: `print-webkit.js ADDRESS PAPER FILE` prints a page to a PDF, with WebKitGTK.
// Its WebDriver has no command for that.
import GLib from "gi://GLib";
import Gtk from "gi://Gtk?version=3.0";
import WebKit from "gi://WebKit2?version=4.1";

/** @type {string[]} */
const [address, paper, file] = ARGV;
const MARGIN_MILLIMETRES = 15;

// So that the printer that writes files is the only one, and has its English name.
GLib.setenv("GTK_PRINT_BACKENDS", "file", true);
GLib.setenv("LC_ALL", "C", true);
Gtk.init(null);

const settings = new Gtk.PrintSettings();
settings.set_printer("Print to File");
settings.set("output-uri", GLib.filename_to_uri(file, null));

// WebKitGTK takes its margins from here, and not from @page.
const setup = new Gtk.PageSetup();
setup.set_paper_size(Gtk.PaperSize.new(paper));
for (const side of ["top", "right", "bottom", "left"]) {
  setup[`set_${side}_margin`](MARGIN_MILLIMETRES, Gtk.Unit.MM);
}

const view = new WebKit.WebView({ is_ephemeral: true });
const job = WebKit.PrintOperation.new(view);
job.set_print_settings(settings);
job.set_page_setup(setup);
job.connect("failed", (_, error) => console.error(error.message));
job.connect("finished", () => Gtk.main_quit());
view.connect("load-changed", (_, stage) => {
  if (stage === WebKit.LoadEvent.FINISHED) job.print();
});
view.load_uri(address);
Gtk.main();
